/** Proxies drop a connection that stays silent for long. */
const KEEP_ALIVE_MS = 15_000;

/** A response of server-sent events. `onEnd` is called once, whichever side ends it. */
export class EventStream {
  readonly response: Response;
  readonly #keepAlive = setInterval(() => this.#write(": keep-alive\n\n"), KEEP_ALIVE_MS).unref();
  #controller?: ReadableStreamDefaultController<Uint8Array>;

  constructor(private readonly onEnd: () => void) {
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.#controller = controller;
      },
      cancel: () => this.#finish(),
    });
    this.response = new Response(body, {
      headers: { "content-type": "text/event-stream", "cache-control": "no-store", "x-accel-buffering": "no" },
    });
  }

  /** `data` is one line. */
  send(event: string, data: string): void {
    this.#write(`event: ${event}\ndata: ${data}\n\n`);
  }

  end(): void {
    this.#controller?.close();
    this.#finish();
  }

  #write(text: string): void {
    this.#controller?.enqueue(Buffer.from(text));
  }

  #finish(): void {
    if (!this.#controller) return;
    this.#controller = undefined;
    clearInterval(this.#keepAlive);
    this.onEnd();
  }
}

/** Calls `done` when a response is over: at once, or, for a stream of events, when it ends or its reader leaves. */
export function whenSent(response: Response, request: Request, done: () => void): Response {
  if (!response.body || !response.headers.get("content-type")?.startsWith("text/event-stream")) {
    done();
    return response;
  }
  const reader = response.body.getReader();
  const cancel = () => reader.cancel().catch(() => {});
  reader.closed.then(done, done);
  // A server never reads, and so never cancels, the response to a client that has left already.
  if (request.signal.aborted) void cancel();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { value } = await reader.read();
      if (value) controller.enqueue(value);
      else controller.close();
    },
    cancel,
  });
  return new Response(body, response);
}
