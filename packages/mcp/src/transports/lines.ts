import type { Readable } from "node:stream";
import { MAX_REQUEST_BYTES } from "@devtools-kit/core/doors";
import type { JSONRPCMessage, RequestId, Transport } from "@modelcontextprotocol/server";
import { parseJson, tooLarge } from "../wire/json.js";
import type { DirectCalls } from "./direct-calls.js";
import { ENVELOPE_DEPTH, messagesIn, refusal } from "./messages.js";

const NEWLINE = 10;

/** How much is kept of each end of a line that is refused, to find its id in. */
const EDGE_BYTES = 300;
const ID = String.raw`"id"\s*:\s*(-?\d+|"[ !#-[\]-~]*")`;
const OTHER_FIELD = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"]*"`;
const ID_FIRST = new RegExp(String.raw`^\s*\{\s*(?:${OTHER_FIELD}\s*,\s*)*${ID}`);
const ID_LAST = new RegExp(String.raw`,\s*${ID}\s*(?:,\s*${OTHER_FIELD}\s*)*\}\s*$`);

/**
 * A message a line. The SDK's own transport hangs up on a line that is too long and says nothing to a broken one,
 * which leaves the client waiting. This one answers both with an error, and reads on.
 */
export class LineTransport implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: () => void;
  /** Set once the client is known to speak a revision whose calls need nothing of the SDK. */
  direct?: DirectCalls;
  readonly #unanswered = new Set<unknown>();
  #onAnswered?: () => void;
  #parts: Buffer[] = [];
  #size = 0;

  constructor(
    private readonly input: Readable,
    private readonly write: (line: string) => Promise<void>,
  ) {}

  async start(): Promise<void> {
    this.input.on("data", this.#read).on("end", this.#endLine);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    await this.write(`${JSON.stringify(message)}\n`);
    if (!("method" in message)) this.#settle(message.id);
  }

  async close(): Promise<void> {
    this.input.off("data", this.#read).off("end", this.#endLine).pause();
    this.onclose?.();
  }

  /** Resolves when every request so far has its reply. */
  answered(): Promise<void> {
    return new Promise((resolve) => {
      this.#onAnswered = resolve;
      if (this.#unanswered.size === 0) resolve();
    });
  }

  readonly #read = (chunk: Buffer): void => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      this.#keep(chunk.subarray(start, end));
      this.#endLine();
      start = end + 1;
    }
    if (start < chunk.length) this.#keep(chunk.subarray(start));
  };

  #keep(part: Buffer): void {
    this.#parts.push(part);
    this.#size += part.length;
    if (this.#size > MAX_REQUEST_BYTES) this.#parts = edgesOf(Buffer.concat(this.#parts));
  }

  readonly #endLine = (): void => {
    const line = (this.#parts.length === 1 && this.#parts[0]) || Buffer.concat(this.#parts);
    const size = this.#size;
    this.#parts = [];
    this.#size = 0;
    try {
      if (size > MAX_REQUEST_BYTES) throw tooLarge();
      this.#receive(parseJson(line, ENVELOPE_DEPTH));
    } catch (error) {
      if (size < EDGE_BYTES && line.toString().trim() === "") return;
      void this.write(`${JSON.stringify(refusal(error, idOf(line)))}\n`);
    }
  };

  #receive(json: unknown): void {
    if (this.direct?.takes(json)) {
      this.#unanswered.add(json.id);
      // As in the SDK, a reply that cannot be sent must not end the server.
      this.direct
        .reply(json)
        .then((reply) => reply && this.send(reply))
        .catch(() => {});
    } else for (const message of messagesIn(json)) this.#deliver(message);
  }

  #deliver(message: JSONRPCMessage): void {
    if ("method" in message) {
      if ("id" in message) this.#unanswered.add(message.id);
      else if (message.method === "notifications/cancelled") this.#settle(message.params?.requestId);
    }
    this.direct?.passedToSdk(message);
    this.onmessage?.(message);
  }

  #settle(id: unknown): void {
    this.#unanswered.delete(id);
    if (this.#unanswered.size === 0) this.#onAnswered?.();
  }
}

const edgesOf = (line: Buffer): [Buffer, Buffer] => [
  Buffer.from(line.subarray(0, EDGE_BYTES)),
  Buffer.from(line.subarray(-EDGE_BYTES)),
];

/** The id of a request that cannot be parsed. Clients put it before the parameters, or after them. */
function idOf(line: Buffer): RequestId | null {
  const [start, end] = edgesOf(line);
  const id = (ID_FIRST.exec(start.toString()) ?? ID_LAST.exec(end.toString()))?.[1];
  return id === undefined ? null : id.startsWith('"') ? id.slice(1, -1) : Number(id);
}
