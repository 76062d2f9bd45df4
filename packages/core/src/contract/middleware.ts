import type { Door } from "./events.js";
import type { ToolData, ToolResult } from "./result.js";

export interface MiddlewareCall {
  /** The `call_id` of this call's events. */
  readonly id: string;
  /** The name as it was sent, which may be no tool's. */
  readonly tool: string;
  /** As they were sent, so not yet checked. */
  readonly args: ToolData;
  readonly session: { readonly id: string; readonly door: Door };
  readonly signal: AbortSignal;
}

/**
 * Runs the rest of the call, with other arguments if they are given. It never rejects: a failure is a result.
 * If the call is answered while this is still running, it is cancelled.
 */
export type Next = (changes?: { args?: unknown }) => Promise<ToolResult>;

/** Wraps a call. What it passes to `next` is checked and put to the gate like any caller's arguments. */
export type Middleware = (call: MiddlewareCall, next: Next) => ToolResult | Promise<ToolResult>;
