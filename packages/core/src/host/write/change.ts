/** One file's part in a change. `before` is undefined for a new file, `after` for a deleted one. */
export interface FileChange {
  /** The real, absolute location. */
  path: string;
  before?: Buffer;
  after?: Buffer;
  /** For a move: where the file was. `before` is what it held there. */
  from?: string;
}

/** What a tool will write: all of it or none. Dry run, approval, the reply's diff, undo and the check all read this. */
export type Change = readonly FileChange[];

export type Action = "created" | "modified" | "deleted" | "moved";

export function actionOf({ before, after, from }: FileChange): Action {
  if (from !== undefined) return "moved";
  if (!before) return "created";
  return after ? "modified" : "deleted";
}
