import type { TextOrigin } from "./choose-format.js";
import { codecFor } from "./codecs.js";
import { declaredEncoding } from "./declared.js";
import { detectFormat, type Encoding, type TextFormat } from "./detect.js";

export { detectFormat, type Encoding, type TextFormat, type TextOrigin };

/** A file decoded once. `text` has no BOM and keeps its line endings. */
export interface TextFile extends TextFormat {
  bytes: Buffer;
  text: string;
}

/** Decodes bytes that hold no BOM and end on a whole character. */
export async function decodeAs(bytes: Buffer, encoding: Encoding): Promise<string> {
  return (await codecFor(encoding)).decode(bytes);
}

/** Undefined if the bytes are not text. For a sample, pass whole lines. */
export async function formatOf(bytes: Buffer, origin: TextOrigin = {}): Promise<TextFormat | undefined> {
  const { path, encoding, fallback } = origin;
  const seen = detectFormat(bytes);
  const isPlain = !encoding && !fallback && !seen?.guess && !(path && declaredEncoding(path));
  return isPlain ? seen : (await import("./choose-format.js")).chooseFormat(bytes, origin);
}

/** Undefined if the bytes are not text. */
export async function decodeText(bytes: Buffer, origin?: TextOrigin): Promise<TextFile | undefined> {
  const format = await formatOf(bytes, origin);
  return format && { ...format, bytes, text: await decodeAs(bytes.subarray(format.bomBytes), format.encoding) };
}

/** Whether a wrong guess could hide these letters: a file taken for Western may be Czech or Turkish. */
export const mayHideLetters = ({ encoding, guess }: TextFormat, letters: string): boolean =>
  guess !== undefined && (guess.isDoubtful || (encoding === "windows-1252" && /[\u0100-\u1fff]/.test(letters)));

/** Names an encoding that was guessed. */
export function encodingWarning({ encoding, guess }: TextFormat, name: string): string | undefined {
  if (!guess) return undefined;
  if (!guess.isDoubtful) return `${name} is read as ${encoding}, a guess. If that is wrong, pass encoding.`;
  const others = guess.others.length > 0 ? ` (or ${guess.others.slice(0, 5).join(", ")})` : "";
  return `The encoding of ${name} is in doubt: perhaps ${encoding}, as it is read here${others}. Pass encoding to read it otherwise, or to write more than ASCII.`;
}
