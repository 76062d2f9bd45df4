import { ToolError } from "@devtools-kit/core";
import { CONSOLE_HEADER, withKeepAlive } from "@devtools-kit/core/doors";
import { type Context, Hono } from "hono";
import { type SSEStreamingApi, streamSSE } from "hono/streaming";
import type { LazyConsole } from "../console.js";
import type { EventLog } from "../event-log.js";
import type { AppEnv } from "../replies.js";
import type { Sessions } from "../sessions.js";

export function eventRoutes(sessions: Sessions, events: EventLog, workspace: LazyConsole): Hono<AppEnv> {
  return new Hono<AppEnv>().get("/events", async (context) => {
    const { req } = context;
    if (req.header(CONSOLE_HEADER) === "open") {
      const watched = await workspace.get();
      return streamUntil(context, events.closed, async (stream, signal) => {
        for await (const event of watched.watch(signal)) await stream.writeSSE({ data: JSON.stringify(event) });
      });
    }
    const after = idIn(req.header("last-event-id")) ?? events.newest;
    const lease = sessions.namedBy(req.raw);
    const relay: Relay = async (stream, signal) => {
      // It gives the client an id to resume from, should the stream break before any event.
      await stream.writeSSE({ event: "ready", id: String(after), data: '{"type":"ready"}' });
      for await (const { id, event } of events.read(after, lease?.session.session, signal)) {
        await stream.writeSSE({ id: String(id), data: JSON.stringify(event) });
      }
    };
    return streamUntil(context, lease?.session.ended ?? events.closed, relay, lease?.release);
  });
}

type Relay = (stream: SSEStreamingApi, signal: AbortSignal) => Promise<void>;

/** The relay's signal aborts when the client leaves, or with `end`. */
function streamUntil(context: Context, end: AbortSignal, relay: Relay, onEnd = () => {}): Response {
  const reading = new AbortController();
  const stop = () => reading.abort();
  const ends = [context.req.raw.signal, end];
  for (const signal of ends) signal.addEventListener("abort", stop, { signal: reading.signal });
  reading.signal.addEventListener("abort", () => onEnd());
  if (ends.some(({ aborted }) => aborted)) stop();

  context.header("x-accel-buffering", "no");
  return streamSSE(context, (stream) => {
    stream.onAbort(stop);
    return withKeepAlive(stream, relay(stream, reading.signal));
  });
}

function idIn(header: string | undefined): number | undefined {
  if (!header) return undefined;
  if (/^\d{1,16}$/.test(header)) return Number(header);
  throw new ToolError(
    "invalid_arguments",
    "Last-Event-ID is no event's id.",
    "Send the id of the last event, or none.",
  );
}
