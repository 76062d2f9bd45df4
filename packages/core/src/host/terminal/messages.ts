export const TERMINAL_SIZE = { columns: 120, rows: 40 };

/** What a person would see. */
export interface Screen {
  text: string;
  /** A full-screen program, such as an editor or a pager, has taken the terminal over. */
  fullScreen: boolean;
  /** The program wants the arrow keys in their other spelling. */
  applicationKeys: boolean;
}

export type ToTerminal = { type: "input"; bytes: Uint8Array } | { type: "look" };

export type FromTerminal =
  | { type: "ready"; device: string }
  | { type: "failed"; reason: string }
  | { type: "output"; bytes: Uint8Array }
  | { type: "taken"; count: number }
  | { type: "screen"; screen: Screen };
