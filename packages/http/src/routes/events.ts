import { ToolError } from "@devtools-kit/core";
import { withKeepAlive } from "@devtools-kit/core/doors";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import type { EventLog } from "../event-log.js";
import type { AppEnv } from "../replies.js";
import type { Sessions } from "../sessions.js";

export function eventRoutes(sessions: Sessions, events: EventLog): Hono<AppEnv> {
  return new Hono<AppEnv>().get("/events", (context) => {
    const { req } = context;
    const after = idIn(req.header("last-event-id")) ?? events.newest;
    const lease = sessions.namedBy(req.raw);
    const reading = new AbortController();
    const stop = () => reading.abort();
    const ends = [req.raw.signal, lease?.session.ended ?? events.closed];
    for (const signal of ends) signal.addEventListener("abort", stop, { signal: reading.signal });
    reading.signal.addEventListener("abort", () => lease?.release());
    if (ends.some(({ aborted }) => aborted)) stop();

    context.header("x-accel-buffering", "no");
    return streamSSE(context, async (stream) => {
      stream.onAbort(stop);
      // It gives the client an id to resume from, should the stream break before any event.
      await stream.writeSSE({ event: "ready", id: String(after), data: '{"type":"ready"}' });
      const relay = async () => {
        for await (const { id, event } of events.read(after, lease?.session.session, reading.signal)) {
          await stream.writeSSE({ id: String(id), data: JSON.stringify(event) });
        }
      };
      await withKeepAlive(stream, relay());
    });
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
