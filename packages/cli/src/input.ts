import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { isRecord, messageOf, readLimited, shorten } from "@devtools-kit/core/doors";
import { asFlag, usageError } from "./argv.js";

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
    throw usageError("Standard input can supply only one argument.", `Give ${asFlag(flag)} a file.`);
  }
  const bytes = await readLimited(file === "-" ? process.stdin : createReadStream(file), asFlag(flag));
  if (isUtf8(bytes)) return bytes.toString();
  // What Windows PowerShell writes when its output is redirected.
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.subarray(2).toString("utf16le");
  throw usageError(
    `The input of ${asFlag(flag)} is not UTF-8.`,
    "Convert it to UTF-8; the edited file keeps its own encoding.",
  );
}
