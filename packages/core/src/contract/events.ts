import type { AnswerWord } from "./answer.js";
import type { ApprovalRequest } from "./effects.js";
import type { ErrorCode } from "./errors.js";
import type { ChangedFile, Diagnostic, Progress } from "./result.js";

export type Door = "library" | "cli" | "mcp" | "rest";

/** What the permission gate made of a call. `none` means that the call never reached it. */
export type GateOutcome = "none" | "allowed" | "approved" | "asked" | "refused" | "denied";

/** What a tool can announce through `context.emit`. */
export type ToolEventDetail =
  /** As the command wrote it, colour codes included. A job's output goes on after its call has ended. */
  | { type: "output"; stream: "stdout" | "stderr"; text: string }
  | { type: "change"; change_id: string; files: ChangedFile[] }
  /** The verdict of a check that outlasted its call. */
  | {
      type: "check";
      change_id: string;
      check: "passed" | "failed" | "incomplete";
      check_level?: "types" | "syntax";
      diagnostics: Diagnostic[];
    };

export type EventDetail =
  | { type: "call_start" }
  | ({ type: "progress" } & Progress)
  | { type: "approval"; state: "asked"; request: ApprovalRequest }
  | { type: "approval"; state: "answered"; request: ApprovalRequest; answer: AnswerWord; reason?: string }
  | ToolEventDetail
  | {
      type: "call_end";
      outcome: "success" | ErrorCode;
      duration_ms: number;
      decision: GateOutcome;
      /** Left out if the call failed before its directory was known. */
      workspace?: string;
    };

/** The call that an event belongs to. */
export interface EventSource {
  /** The session's id. */
  session: string;
  door: Door;
  call_id: string;
  tool: string;
}

/** `time` is in ISO 8601. */
export type ToolEvent = EventDetail & EventSource & { time: string };

/** What it returns is not awaited, and what it throws is dropped. */
export type EventListener = (event: ToolEvent) => unknown;
