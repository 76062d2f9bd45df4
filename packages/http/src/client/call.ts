import type { Answer, ApprovalRequest, CallOptions, ToolResult } from "@devtools-kit/core";
import { CALL_HEADER, cancelledError, failure, messageOf, plainAnswer, ToolError } from "@devtools-kit/core/portable";
import { readEvents, requestJson, unreachable } from "./replies.js";
import { NotSent, type Transport } from "./transport.js";

/** How long a cancelled call waits to hear how far it got. The server itself gives a tool five seconds. */
const GRACE_MS = 10_000;

export interface Ended {
  result: ToolResult;
  /** The id of the session's newest event when the call ended. */
  lastEvent?: number;
}

/** Makes one call, with its progress, questions and cancellation. It never rejects, and never sends the call twice. */
export async function callOver(send: Transport, tool: string, args: unknown, options: CallOptions): Promise<Ended> {
  const { signal, approve, onProgress } = options;
  if (signal?.aborted) return { result: failure(cancelledError()) };
  const name = randomName();
  const connection = new AbortController();
  let ended: Ended | undefined;
  let approverError: { error: unknown } | undefined;
  let started = false;
  let grace: ReturnType<typeof setTimeout> | undefined;

  // Cancelling by a request of its own keeps the stream open, so the result says what the call had done by then.
  function cancel() {
    grace ??= setTimeout(() => connection.abort(), GRACE_MS);
    if (started) requestJson(send, { method: "DELETE", path: `/v1/calls/${name}` }).catch(() => {});
  }

  async function answer({ number, request }: { number: string; request: ApprovalRequest }) {
    try {
      const body = answerBody(await approve?.(request));
      await requestJson(send, { method: "POST", path: `/v1/calls/${name}/answers/${number}`, body });
    } catch (error) {
      approverError = { error };
      if (!ended) cancel();
    }
  }

  signal?.addEventListener("abort", cancel);
  try {
    const reply = await send({
      method: "POST",
      path: `${toolPath(tool)}${approve ? "?ask=true" : ""}`,
      headers: { accept: "text/event-stream", [CALL_HEADER]: name },
      body: argumentsBody(args),
      signal: connection.signal,
    });
    started = true;
    if (signal?.aborted) cancel();
    await readEvents(reply, ({ event, data, id }) => {
      if (event === "result") ended = { result: JSON.parse(data), lastEvent: id ? Number(id) : undefined };
      else if (event === "question") void answer(JSON.parse(data));
      else if (event === "progress") (async () => onProgress?.(JSON.parse(data)))().catch(() => {});
    });
    if (!ended) throw new Error("it ended before the result");
  } catch (error) {
    ended ??= { result: failure(whyNoResult(error, signal)) };
  } finally {
    signal?.removeEventListener("abort", cancel);
    clearTimeout(grace);
  }
  const wasStopped = !ended.result.success && ended.result.error.code === "cancelled" && !signal?.aborted;
  return approverError && wasStopped ? { ...ended, result: failure(approverError.error) } : ended;
}

function whyNoResult(error: unknown, signal?: AbortSignal): ToolError {
  if (error instanceof ToolError) return error;
  if (error instanceof NotSent)
    return unreachable(`${error.message}, so the call did not run`, { may_have_run: false });
  return new ToolError(
    signal?.aborted ? "cancelled" : "unavailable",
    `The connection to the server failed (${messageOf(error)}). The call may have run, and was not sent again.`,
    "Look at what it would have changed before you make it again.",
    { data: { may_have_run: true } },
  );
}

export const toolPath = (tool: string): string => `/v1/tools/${encodeURIComponent(tool)}`;

/** Not `randomUUID`, which a page has only over HTTPS or on loopback. */
export const randomName = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function argumentsBody(args: unknown): string {
  try {
    return JSON.stringify(args ?? {});
  } catch (error) {
    throw new ToolError("invalid_arguments", `The arguments are not JSON: ${messageOf(error)}.`, "Pass plain data.");
  }
}

/** `null` says that nobody could be asked. */
export function answerBody(given: Answer | undefined): string {
  if (given === undefined) return "null";
  const { answer, reason } = plainAnswer(given);
  return JSON.stringify({ allow: answer !== "no", always: answer === "always", reason });
}
