import type { CommandLine, ToolAnnotations, ToolGuide } from "./definition.js";
import type { Approver, Plan } from "./effects.js";
import type { Door } from "./events.js";
import type { Progress, ToolResult } from "./result.js";
import type { PublishedObject } from "./schema.js";

export interface ToolListing {
  name: string;
  description: string;
  parameters: PublishedObject;
}

/** A listing with all that help, annotations and output schemas need. */
export interface ToolDescription extends ToolListing {
  toolset?: string;
  annotations: Required<ToolAnnotations>;
  /** A schema that every success fits. It leaves out the fields that can be null. */
  output?: PublishedObject;
  /** The fields of `data` in a line, for help: `{paths, total, next_offset?}`. */
  shape?: string;
  guide?: ToolGuide;
  commandLine?: CommandLine;
}

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Answers this call's questions in place of the session's approver. */
  approve?: Approver;
}

/** A set of tools with its own remembered files, jobs and `undo`. */
export interface ToolSession {
  list(): ToolListing[];
  /** Any tool that can be called, listed or not. */
  describe(name: string): ToolDescription | undefined;
  /** Never rejects: a failure is a result. */
  call(name: string, args?: unknown, options?: CallOptions): Promise<ToolResult>;
  /** Says whether the call would be allowed, and does nothing. */
  plan(name: string, args?: unknown): Promise<Plan>;
  /** Cancels the calls under way, lets their writes finish, and ends the session's jobs. */
  close(): Promise<void>;
}

/** What an adapter says of its callers. Core acts on these traits, never on the door's name. */
export interface SessionTraits {
  /** The way in, as events and the audit log name it. */
  door: Door;
  /** The session ends with its only call, so it can have no jobs. */
  oneShot: boolean;
  /** The client gives up on a slow call, so one that outlasts `max_wait` goes on as a job. */
  clientTimesOut: boolean;
  /** The client is sent a result's `text`, and never its `data`. */
  textOnly: boolean;
  /** The process ends with the session, so nothing can be prepared for later ones. */
  endsProcess: boolean;
  /** The user has the `devtools` command, so a hint may tell them to run it. */
  hasCli: boolean;
}

export interface SessionFacts extends SessionTraits {
  id: string;
  /** For a fork: the id of the caller's own session, or null if that is one-shot. */
  parent?: string | null;
}
