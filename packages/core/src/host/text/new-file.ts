import { declaredEncoding, declaredLineEnding } from "./declared.js";
import type { TextFile } from "./decode.js";
import { usualLineEnding, withLineEnding } from "./line-ending.js";
import { encodeUtf8, spliceBytes } from "./splice.js";

/** A file's absolute path, and the encoding that the caller named for it. */
type Destination = { path: string; encoding?: string };

/** The bytes of a new file, in the encoding that is named or declared, and with the line endings that are declared. */
export function encodeNewFile(content: string, destination: Destination): Promise<Buffer> {
  const ending = declaredLineEnding(destination.path, { hasReturns: content.includes("\r\n") });
  return encodeWhole(ending ? withLineEnding(content, ending) : content, destination);
}

/** New content for a file, if it could not be read in the named encoding. Its line endings stay. */
export async function convertedBytes(current: TextFile, content: string, destination: Destination) {
  if (!destination.encoding) return undefined;
  const { encoding, bom } = (await import("./choose-format.js")).requireEncoding(destination.encoding);
  const isSame = encoding === current.encoding && (!bom || current.bomBytes > 0);
  if (isSame) return undefined;
  const ending = usualLineEnding(current.text);
  return encodeWhole(current.text.includes(ending) ? withLineEnding(content, ending) : content, destination);
}

async function encodeWhole(text: string, { path, encoding: named }: Destination): Promise<Buffer> {
  const name = named ?? declaredEncoding(path);
  if (!name) return encodeUtf8(text);
  const { parseEncoding, requireEncoding } = await import("./choose-format.js");
  const { encoding, bom } = named ? requireEncoding(named) : (parseEncoding(name) ?? { encoding: "utf-8", bom: false });
  const empty = { encoding, bomBytes: 0, bytes: Buffer.alloc(0), text: "" };
  // A mark in front of `#!` would keep a script from running.
  const isMarked = bom && (named !== undefined || encoding !== "utf-8" || !text.startsWith("#!"));
  return spliceBytes(empty, [{ start: 0, end: 0, text: isMarked ? text.replace(/^\ufeff?/, "\ufeff") : text }]);
}
