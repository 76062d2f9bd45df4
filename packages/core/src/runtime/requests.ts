// Reads what a client sent to a door, within the limits that all doors share.
import { messageOf, ToolError } from "../contract/errors.js";
import { MAX_JSON_DEPTH, MAX_REQUEST_BYTES } from "../contract/limits.js";
import { SESSION_HEADER } from "../contract/remote.js";
import { formatBytes } from "../contract/wording.js";

const MAX_NAME_LENGTH = 200;

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

// Fatal, or text in another encoding would reach a file with U+FFFD in place of its letters.
const UTF8 = new TextDecoder("utf-8", { fatal: true });

export function requestTooLargeError(what = "The request"): ToolError {
  const message = `${what} is over the limit of ${formatBytes(MAX_REQUEST_BYTES)}.`;
  return new ToolError("too_large", message, "Send it in smaller parts.");
}

/** Parses what a client sent. `wrapping` is how many levels of the text are envelope, not arguments. */
export function parseJson(bytes: Uint8Array, wrapping = 0): unknown {
  if (nestsDeeper(bytes, MAX_JSON_DEPTH + wrapping)) {
    const message = `The request is nested over ${MAX_JSON_DEPTH} deep, which is the limit.`;
    throw new ToolError("too_large", message, "Send a flatter value.");
  }
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch (error) {
    const message = `The request is not valid JSON: ${messageOf(error)}.`;
    throw new ToolError("invalid_arguments", message, "Send one JSON object, in UTF-8.");
  }
}

/** All of a stream's bytes. Stops reading at the size limit, with an error that calls the stream `what`. */
export async function readLimited(stream: AsyncIterable<Uint8Array>, what?: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_REQUEST_BYTES) throw requestTooLargeError(what);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A request's body as JSON, or undefined if it has none. */
export async function readJson(request: Request, wrapping = 0): Promise<unknown> {
  if (Number(request.headers.get("content-length")) > MAX_REQUEST_BYTES) throw requestTooLargeError();
  const { body } = request;
  if (!body) return undefined;
  const bytes = await readLimited(body.values({ preventCancel: true })).catch((error) => {
    // The rest is thrown away as it comes: a client that cannot finish sending may never read the refusal.
    body.pipeTo(new WritableStream()).catch(() => {});
    throw error;
  });
  return bytes.length === 0 ? undefined : parseJson(bytes, wrapping);
}

/** The name that a client chose for its session, if it did. */
export function sessionNameOf(request: Request): string | undefined {
  const name = request.headers.get(SESSION_HEADER);
  return name ? checkSessionName(name) : undefined;
}

export function checkSessionName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  const message = `${SESSION_HEADER} is over ${MAX_NAME_LENGTH} characters long.`;
  throw new ToolError("invalid_arguments", message, "Use a shorter name, such as a UUID.");
}

/** Counts brackets, since parsing millions of them would take seconds and gigabytes. */
function nestsDeeper(bytes: Uint8Array, limit: number): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if ((byte === OPEN_LIST || byte === OPEN_OBJECT) && ++depth > limit) return true;
  }
  return false;
}
