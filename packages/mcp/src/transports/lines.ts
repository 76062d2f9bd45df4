import type { Readable } from "node:stream";
import { MAX_REQUEST_BYTES, parseJson, requestTooLargeError } from "@devtools-kit/core/doors";
import type { JSONRPCMessage, RequestId, Transport } from "@modelcontextprotocol/server";
import { checkBatch, ENVELOPE_DEPTH, errorResponse, parseMessage, revisionOf } from "./messages.js";

const NEWLINE = 10;

/** How much is kept of each end of a line that is refused, to find its id in. */
const EDGE_BYTES = 300;
const ID = String.raw`"id"\s*:\s*(-?\d+|"[ !#-[\]-~]*")`;
const OTHER_FIELD = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"]*"`;
const ID_FIRST = new RegExp(String.raw`^\s*\{\s*(?:${OTHER_FIELD}\s*,\s*)*${ID}`);
const ID_LAST = new RegExp(String.raw`,\s*${ID}\s*(?:,\s*${OTHER_FIELD}\s*)*\}\s*$`);

/** A reply as JSON text. A notification has none, nor has a request that was cancelled. */
type Reply = string | undefined;

/**
 * One message, or one batch, on each line. The SDK's own transport hangs up on a line that is too long and ignores a
 * broken one, which leaves the client waiting. This one answers both with an error, and reads on.
 */
export class LineTransport implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: () => void;
  /** The requests that the server has yet to answer. Not a map, as a careless client may use an id twice. */
  readonly #requests = new Set<{ id: RequestId; resolve(reply: Reply): void }>();
  readonly #unansweredLines = new Set<Promise<void>>();
  #revision?: string;
  #parts: Buffer[] = [];
  #size = 0;

  constructor(
    private readonly input: Readable,
    private readonly writeLine: (line: string) => void,
  ) {}

  async start(): Promise<void> {
    this.input.on("data", this.#read).on("end", this.#endLine);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    const text = JSON.stringify(message);
    if ("method" in message || !this.#settle(message.id, text)) this.writeLine(text);
  }

  async close(): Promise<void> {
    this.input.off("data", this.#read).off("end", this.#endLine).pause();
    this.onclose?.();
  }

  /** Resolves when every request so far has its reply. */
  answered(): Promise<unknown> {
    return Promise.all(this.#unansweredLines);
  }

  readonly #read = (chunk: Buffer): void => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      this.#keep(chunk.subarray(start, end));
      this.#endLine();
      start = end + 1;
    }
    this.#keep(chunk.subarray(start));
  };

  #keep(part: Buffer): void {
    this.#parts.push(part);
    this.#size += part.length;
    if (this.#size > MAX_REQUEST_BYTES) this.#parts = edgesOf(Buffer.concat(this.#parts));
  }

  readonly #endLine = (): void => {
    const line = Buffer.concat(this.#parts.splice(0));
    const size = this.#size;
    this.#size = 0;
    if (size < EDGE_BYTES && line.toString().trim() === "") return;
    const answered = this.#replyToLine(line, size).then((reply) => {
      if (reply) this.writeLine(reply);
      this.#unansweredLines.delete(answered);
    });
    this.#unansweredLines.add(answered);
  };

  async #replyToLine(line: Buffer, size: number): Promise<Reply> {
    try {
      if (size > MAX_REQUEST_BYTES) throw requestTooLargeError();
      const json = parseJson(line, ENVELOPE_DEPTH);
      if (!Array.isArray(json)) return await this.#deliver(parseMessage(json));
      checkBatch(json, this.#revision);
      const replies = (await Promise.all(json.map((item) => this.#replyInBatch(item)))).filter(Boolean);
      return replies.length > 0 ? `[${replies.join(",")}]` : undefined;
    } catch (error) {
      return JSON.stringify(errorResponse(error, this.#revision, idOf(line)));
    }
  }

  /** A broken message gets an error of its own, and the rest of its batch still runs. */
  async #replyInBatch(item: unknown): Promise<Reply> {
    try {
      return await this.#deliver(parseMessage(item));
    } catch (error) {
      return JSON.stringify(errorResponse(error, this.#revision, idOf(Buffer.from(JSON.stringify(item)))));
    }
  }

  #deliver(message: JSONRPCMessage): Promise<Reply> {
    this.#revision = revisionOf(message) ?? this.#revision;
    return new Promise((resolve) => {
      if ("method" in message && "id" in message) this.#requests.add({ id: message.id, resolve });
      else resolve(undefined);
      if ("method" in message && message.method === "notifications/cancelled") this.#settle(message.params?.requestId);
      this.onmessage?.(message);
    });
  }

  /** Says whether a request with that id was waiting. */
  #settle(id: unknown, reply?: string): boolean {
    for (const request of this.#requests) {
      if (request.id !== id) continue;
      request.resolve(reply);
      return this.#requests.delete(request);
    }
    return false;
  }
}

const edgesOf = (line: Buffer): [Buffer, Buffer] => [
  Buffer.from(line.subarray(0, EDGE_BYTES)),
  Buffer.from(line.subarray(-EDGE_BYTES)),
];

/** The id of a request that cannot be parsed. Clients put it before the parameters, or after them. */
function idOf(line: Buffer): RequestId | undefined {
  const [start, end] = edgesOf(line);
  const id = (ID_FIRST.exec(start.toString()) ?? ID_LAST.exec(end.toString()))?.[1];
  return id && (id.startsWith('"') ? id.slice(1, -1) : Number(id));
}
