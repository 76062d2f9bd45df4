import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { ToolError } from "@devtools-kit/core";
import { formatBytes, isRecord, MAX_REQUEST_BYTES, messageOf, shorten } from "@devtools-kit/core/doors";
import { spell, usageError } from "./argv.js";

/** The object in a JSON text, or in standard input for `-`. */
export async function readJson(source: string): Promise<Record<string, unknown>> {
  const text = source === "-" ? (await readInput("-", "args")).replace(/^\ufeff/, "") : source;
  const hint = `Give an object, in single quotes: '{"path": "a.ts"}'.`;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw usageError(`The arguments are not JSON: ${shorten(messageOf(error), 200)}.`, hint);
  }
  if (!isRecord(value)) throw usageError("The arguments must be a JSON object.", hint);
  return value;
}

/** The exact text of a file, or of standard input for `-`. `flag` is the one that named it. */
export async function readInput(file: string, flag: string): Promise<string> {
  if (file === "-" && process.stdin.readableEnded) {
    throw usageError("Standard input can supply only one argument.", `Give ${spell(flag)} a file.`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    if (size > MAX_REQUEST_BYTES) {
      throw new ToolError(
        "too_large",
        `${spell(flag)} is over the limit of ${formatBytes(MAX_REQUEST_BYTES)}.`,
        "Send it in smaller parts.",
      );
    }
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (isUtf8(bytes)) return bytes.toString();
  // What Windows PowerShell writes when its output is redirected.
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.subarray(2).toString("utf16le");
  throw usageError(
    `The input of ${spell(flag)} is not UTF-8.`,
    "Convert it to UTF-8; the edited file keeps its own encoding.",
  );
}
