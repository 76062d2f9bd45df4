// For the doors that answer with server-sent events.

/** Proxies drop a connection that stays silent for long. */
const KEEP_ALIVE_MS = 15_000;

/** Writes a comment to the stream now and then, until `work` has settled. */
export function withKeepAlive<T>(stream: { write(text: string): unknown }, work: Promise<T>): Promise<T> {
  const timer = setInterval(() => stream.write(": keep-alive\n\n"), KEEP_ALIVE_MS).unref();
  return work.finally(() => clearInterval(timer));
}

/** Calls `done` when a response is over: at once, or, for a stream of events, when it ends or its client leaves. */
export function whenSent(response: Response, { signal }: Request, done: () => void): Response {
  if (!response.body || !response.headers.get("content-type")?.startsWith("text/event-stream")) {
    done();
    return response;
  }
  // No backpressure: a server may never read the response to a client that has left, and the pipe would never end.
  const { readable, writable } = new TransformStream({}, {}, { highWaterMark: Infinity });
  response.body
    .pipeTo(writable, { signal, preventAbort: true })
    .catch(() => writable.close())
    .then(done, done);
  return new Response(readable, response);
}
