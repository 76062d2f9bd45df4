import { codecFor } from "./codecs.js";
import { detectFormat, type Encoding, looksLikeAnotherScript, type TextFormat } from "./detect.js";

export { detectFormat, type Encoding, type TextFormat };

/** A file decoded once. `text` has no BOM and keeps its line endings. */
export interface TextFile extends TextFormat {
  bytes: Buffer;
  text: string;
}

/** Decodes bytes that hold no BOM and end on a whole character. */
export async function decodeAs(bytes: Buffer, encoding: Encoding): Promise<string> {
  return (await codecFor(encoding)).decode(bytes);
}

/** Undefined if the bytes are not text. */
export async function decodeText(bytes: Buffer): Promise<TextFile | undefined> {
  const format = detectFormat(bytes);
  if (!format) return undefined;
  const { encoding, bomBytes } = format;
  return { encoding, bomBytes, bytes, text: await decodeAs(bytes.subarray(bomBytes), encoding) };
}

/** A warning for a file that was read as Windows-1252 only because its own encoding is not supported. */
export async function encodingWarning(bytes: Buffer, encoding: Encoding, name: string): Promise<string | undefined> {
  if (encoding !== "windows-1252" || !looksLikeAnotherScript(bytes)) return undefined;
  // The guess is good for a message only: on short texts it is often wrong.
  const { default: chardet } = await import("chardet");
  const start = bytes.findIndex((byte) => byte >= 0x80);
  const guess = chardet.detect(bytes.subarray(start, start + 65_536));
  const perhaps = guess && !/^(ASCII|UTF|ISO-8859-1$|windows-1252)/.test(guess) ? `, perhaps ${guess}` : "";
  return `${name} seems to be in an encoding that is not supported${perhaps}. It is treated as windows-1252, so letters outside ASCII look wrong. Edit only its ASCII, or convert it to UTF-8 with iconv.`;
}
