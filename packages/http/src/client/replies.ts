import type { ErrorCode } from "@devtools-kit/core";
import { isRecord, messageOf, ToolError } from "@devtools-kit/core/portable";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { Incoming, Outgoing, Transport } from "./transport.js";

/** The JSON object of a reply. Throws if it is a failure, or not from one of our servers. */
export async function readJson({ status, text }: Incoming): Promise<Record<string, unknown>> {
  let whole = "";
  for await (const piece of text) whole += piece;
  const body = parse(whole);
  if (status === 200 && isRecord(body)) return body;
  if (!isRecord(body) || body.success !== false || !isRecord(body.error)) {
    throw new Error(`the reply, with status ${status}, is not from devtools-kit`);
  }
  const { code, message, hint } = body.error as { code: ErrorCode; message: string; hint?: string };
  if (status === 401)
    throw new ToolError(code, message, "Pass the server's token as `token`. Its log says where it is.");
  throw new ToolError(code, message, hint, { data: isRecord(body.data) ? body.data : undefined });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function requestJson<T>(send: Transport, request: Outgoing): Promise<T> {
  try {
    return (await readJson(await send(request))) as T;
  } catch (error) {
    throw error instanceof ToolError ? error : unreachable(error);
  }
}

export const unreachable = (error: unknown, data?: object): ToolError =>
  new ToolError(
    "unavailable",
    `The server cannot be reached: ${messageOf(error)}.`,
    "Check its URL and that it is running, then try again.",
    { data },
  );

/** Hands on each event of a stream, until the stream ends. */
export async function readEvents(reply: Incoming, onEvent: (message: EventSourceMessage) => void): Promise<void> {
  if (!reply.isEventStream) {
    await readJson(reply);
    throw new Error("the reply is not a stream of events");
  }
  const parser = createParser({ onEvent });
  for await (const piece of reply.text) parser.feed(piece);
}
