import { ToolError } from "../../contract/errors.js";
import { shorten } from "../../contract/wording.js";
import { type Codec, codecFor } from "./codecs.js";
import type { Encoding, TextFile } from "./decode.js";

/** Replaces `text.slice(start, end)`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** The file's bytes with the splices made. They come in order and do not overlap. No other byte is re-encoded. */
export async function spliceBytes(file: TextFile, splices: readonly Splice[]): Promise<Buffer> {
  const codec = await codecFor(file.encoding);
  const pieces: Buffer[] = [];
  let kept = 0;
  let byte = file.bomBytes;
  let position = 0;
  let expected = "";
  const advanceTo = (offset: number) => {
    byte += codec.measure(file.text.slice(position, offset), file.bytes.subarray(byte));
    position = offset;
    return byte;
  };
  const safe = onWholeCharacters(file.text, splices).flatMap((each) => aroundStrayBytes(file.text, each));
  for (const { start, end, text } of safe) {
    const inserted = start === 0 && file.bomBytes > 0 ? text.replace(/^\ufeff/, "") : text;
    if (file.guess?.isDoubtful) rejectNewLetters(inserted, file.text.slice(start, end), file.encoding);
    expected += file.text.slice(position, start) + inserted;
    pieces.push(file.bytes.subarray(kept, advanceTo(start)), encodeExactly(inserted, codec, file.encoding));
    kept = advanceTo(end);
  }
  pieces.push(file.bytes.subarray(kept));
  const bytes = Buffer.concat(pieces);
  // A stray byte can swallow the letter that is put after it, and in UTF-7 a byte depends on those before it.
  const isSafe = /^utf-(8|16)/.test(file.encoding);
  if (isSafe || codec.decode(bytes.subarray(file.bomBytes)) === expected + file.text.slice(position)) return bytes;
  throw new ToolError(
    "unsupported",
    `In ${file.encoding}, the new text would run into the bytes beside it. Nothing was written.`,
    "Replace the whole line, or first convert the file to UTF-8 with iconv.",
  );
}

/** Whatever the encoding really is, ASCII is right in it, and so are words that go back as the bytes that they were. */
function rejectNewLetters(text: string, replaced: string, encoding: Encoding): void {
  const runs = (each: string) => each.match(/[^\0-\x7f]+/g) ?? [];
  const known = new Set(runs(replaced));
  const added = runs(text).find((run) => !known.has(run));
  if (added === undefined) return;
  throw new ToolError(
    "unsupported",
    `The file's encoding is in doubt (perhaps ${encoding}), so "${shorten(added, 20)}" could be written wrongly. Nothing was written.`,
    "Find the encoding in which file_read shows it rightly, and pass that as encoding to file_edit or file_write.",
  );
}

/** Refuses text that no Unicode encoding can hold. */
export function encodeUtf8(text: string): Buffer {
  rejectLoneSurrogates(text);
  return Buffer.from(text);
}

/** The difference between two emoji can start in the middle of a surrogate pair, where no byte offset exists. */
function onWholeCharacters(source: string, splices: readonly Splice[]): Splice[] {
  const splitsPair = (at: number) => at > 0 && (source.codePointAt(at - 1) ?? 0) > 0xffff;
  const joined: Splice[] = [];
  for (const splice of splices) {
    const last = joined.at(-1);
    if (last && splice.start < last.end) throw new Error("Splices overlap or are out of order.");
    if (last?.end === splice.start) Object.assign(last, { end: splice.end, text: last.text + splice.text });
    else joined.push({ ...splice });
  }
  for (const splice of joined) {
    if (splitsPair(splice.start)) splice.text = source.charAt(--splice.start) + splice.text;
    if (splitsPair(splice.end)) splice.text += source.charAt(splice.end++);
  }
  return joined;
}

/** An invalid byte is read as U+FFFD. If the new text repeats each of those, the original bytes are kept. */
function aroundStrayBytes(source: string, splice: Splice): Splice[] {
  if (!splice.text.includes("\ufffd")) return [splice];
  const [old, fresh] = [source.slice(splice.start, splice.end).split("\ufffd"), splice.text.split("\ufffd")];
  if (old.length !== fresh.length) return [splice];
  let end = splice.start - 1;
  return old.map(({ length }, at) => {
    end += 1 + length;
    return { start: end - length, end, text: fresh[at] ?? "" };
  });
}

function encodeExactly(text: string, codec: Codec, encoding: Encoding): Buffer {
  rejectLoneSurrogates(text);
  const bytes = codec.encode(text);
  if (encoding.startsWith("utf") || codec.decode(bytes) === text) return bytes;
  const lacking = [...new Set(text)].find((character) => codec.decode(codec.encode(character)) !== character) ?? "";
  throw new ToolError(
    "unsupported",
    `The file is in ${encoding}, which has no ${lacking} (${codeOf(lacking)}). Nothing was written.`,
    "Use an escape sequence or another character, or first convert the file to UTF-8 with iconv.",
  );
}

function rejectLoneSurrogates(text: string): void {
  const half = /\p{Surrogate}/u.exec(text)?.[0];
  if (half === undefined) return;
  throw new ToolError(
    "invalid_arguments",
    `The new text holds half a character: the lone surrogate ${codeOf(half)}. Nothing was written.`,
    "Send the whole character.",
  );
}

const codeOf = (character: string) =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
