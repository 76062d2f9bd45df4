// What a server and its remote client agree on, besides results and events.
import type { ToolDescription } from "./session.js";
import type { Settings } from "./settings.js";

export const SESSION_HEADER = "Devtools-Session";

/** The id of the session that the client expects behind the name. If that one has ended, nothing runs. */
export const SESSION_ID_HEADER = "Devtools-Session-Id";

/** The client's own name for a call. With it the call can be cancelled and asks its questions, and never runs twice. */
export const CALL_HEADER = "Devtools-Call";

/** The settings that a client may see. The others can hold keys. */
export const SHOWN_SETTINGS = [
  "mode",
  "sandbox",
  "tools",
  "profile",
  "check",
  "check_timeout",
  "max_output",
  "max_wait",
] as const;

/** The reply that opens a session. */
export interface OpenedSession {
  version: string;
  id: string;
  roots: readonly string[];
  settings: Pick<Settings, (typeof SHOWN_SETTINGS)[number]>;
  /** The names of the listed tools, in order. */
  listed: string[];
  /** Every tool that can be called. */
  tools: ToolDescription[];
}

/** Stands in the event stream for events that are no longer kept. */
export interface EventGap {
  type: "gap";
}
