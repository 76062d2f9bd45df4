import type { Answer, Approver, PendingApproval, ToolEvent, ToolSession, TypedTools } from "@devtools-kit/core";
import type { OpenedSession } from "@devtools-kit/core/portable";
import type { FetchOptions } from "./transport.js";

export interface ConnectOptions extends FetchOptions {
  /** Answers the questions of this session's calls. Without it they go to the server's approver, if it has one. */
  approve?: Approver;
  /** Narrows the session to these tools and toolsets. */
  tools?: string[];
  /** Joins or opens the session of that name, and leaves it open on `close`. */
  session?: string;
}

/** A session on a server. */
export interface RemoteSession extends ToolSession {
  readonly id: string;
  /** Paths on the server's machine. */
  readonly roots: readonly string[];
  /** The server's, but for those that can hold a key. */
  readonly settings: Readonly<OpenedSession["settings"]>;
  readonly tools: TypedTools;
  /** The names of all tools that can be called, listed or not. */
  callable(): string[];
  readonly approvals: {
    /** The open questions of the server's roots, newest first. */
    pending(): Promise<PendingApproval[]>;
    answer(id: string, answer: Answer): Promise<void>;
  };
  /** Hears this session's events. A call's own have all been heard when it returns. Gives a function that stops. */
  on(name: "event", listener: (event: ToolEvent) => unknown): () => void;
  /** Hears that events were missed, as after a long break or a flood of output. */
  on(name: "gap", listener: () => unknown): () => void;
}
