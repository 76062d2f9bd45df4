import { ToolError } from "@devtools-kit/core";
import { formatBytes, MAX_JSON_DEPTH, MAX_REQUEST_BYTES, messageOf } from "@devtools-kit/core/doors";

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

// Fatal, or text in another encoding would reach a file with U+FFFD in place of its letters.
const UTF8 = new TextDecoder("utf-8", { fatal: true });

export const tooLarge = () =>
  new ToolError(
    "too_large",
    `The request is over ${formatBytes(MAX_REQUEST_BYTES)}, which is the limit.`,
    "Send less in one call.",
  );

/** Parses what a client sent. `wrapping` is how many levels of the text are envelope, not arguments. */
export function parseJson(bytes: Uint8Array, wrapping = 0): unknown {
  if (nestsDeeper(bytes, MAX_JSON_DEPTH + wrapping)) {
    throw new ToolError(
      "too_large",
      `The request is nested over ${MAX_JSON_DEPTH} deep, which is the limit.`,
      "Send a flatter value.",
    );
  }
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch (error) {
    throw new ToolError(
      "invalid_arguments",
      `The request is not valid JSON: ${messageOf(error)}.`,
      "Send one JSON object, in UTF-8.",
    );
  }
}

/** A request's body as JSON, or undefined if it has none. Refuses it at the size limit. */
export async function readJson(request: Request, wrapping = 0): Promise<unknown> {
  if (Number(request.headers.get("content-length")) > MAX_REQUEST_BYTES) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > MAX_REQUEST_BYTES) break;
    chunks.push(chunk);
  }
  if (size > MAX_REQUEST_BYTES) {
    // The rest is thrown away as it comes: a client that cannot finish sending may never read the refusal.
    request.body?.pipeTo(new WritableStream()).catch(() => {});
    throw tooLarge();
  }
  return size === 0 ? undefined : parseJson(Buffer.concat(chunks), wrapping);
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
