export interface PathEffect {
  kind: "read" | "write" | "delete";
  /** Absolute, or relative to the call's directory. */
  path: string;
  /** The effect is on a symlink itself, not on what it points to. Always so for a delete. */
  link?: boolean;
}

export interface RunEffect {
  kind: "run";
  /** Shell text, quoted as a shell would need it. It is parsed, and each command and path in it is judged. */
  command?: string;
  /** Shell text that runs first, such as the variables of a lasting shell. It is judged, but not shown as the command. */
  preamble?: string;
  /** What the command is given on standard input. A shell or a database client takes that as further commands. */
  stdin?: string;
  /** The command is running already, so only `stdin` is judged. */
  started?: boolean;
  /** The shell that reads the command, if that is not bash. Such a command cannot be analysed, and asks. */
  shell?: string;
  /** Why the command is destructive, where its text does not show it: "rewrites a commit that …". */
  danger?: string;
}

export interface NetworkEffect {
  kind: "network";
  /** Left out for a service that the user configured, such as a search engine. */
  url?: string;
  /** The address is loopback or private. */
  private?: boolean;
}

/** Something that a call would do. The permission gate sees nothing else of a tool. */
export type Effect = PathEffect | RunEffect | NetworkEffect;

export type Decision = "allow" | "ask" | "deny";

/** The question put to a person. The same call with the same diff has the same `id`. */
export interface ApprovalRequest {
  id: string;
  tool: string;
  arguments: Record<string, unknown>;
  effects: Effect[];
  reason: string;
  diff?: string;
  command?: string;
}

/** `true` is `"once"` and `false` is `"no"`. The model reads the `reason` of a refusal. */
export type Answer = boolean | "no" | "once" | "always" | { allow: boolean; always?: boolean; reason?: string };

/** Asks a person. `undefined` means that nobody could be asked, and the call ends as `approval_required`. */
export type Approver = (request: ApprovalRequest) => Answer | undefined | Promise<Answer | undefined>;

export interface Plan {
  decision: Decision;
  request: ApprovalRequest;
  /** Why the call would fail, where that is known beforehand. */
  error?: { code: string; message: string; hint?: string };
}

/** A question that nobody was there to answer. */
export interface PendingApproval {
  request: ApprovalRequest;
  workspace: string;
  /** When it was last asked, in milliseconds since 1970. */
  time: number;
  /** What "always" would save. */
  rules: string[];
  /** Set while the call waits in the console for the answer: when it gives up, in milliseconds since 1970. */
  waits_until?: number;
}
