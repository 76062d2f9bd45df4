import chardet from "chardet";
import iconv from "iconv-lite";
import type { TextFormat } from "./detect.js";

const SAMPLE_BYTES = 65_536;
/** chardet's confidence, of 100. It gives every multi-byte encoding that the bytes are valid in at least `CHANCE`. */
const [CHANCE, PLAUSIBLE, CERTAIN] = [10, 40, 100];
const WESTERN = "windows-1252";
const OTHER_LATIN = /^(iso-8859-[29]|windows-125[0478])$/;

// chardet needs a sentence or two. These two settle a file that has only a word or so outside ASCII.
const SHIFT_JIS_WORD = /\x82[\x9f-\xf1]|\x83[\x40-\x96]|(?:[\x88-\x9f][\x40-\xfc]){2}/;
const MORE_THAN_ACCENTS = /[\x80-\xff]{3}|(?<![a-zA-Z])[\x80-\xff]{2}(?![a-zA-Z])|(?:[\xa1-\xbf][\x40-\x7e]){2}/;

/** The encoding of text that is not Unicode. */
export function guessFormat(bytes: Buffer): TextFormat {
  // Only the words outside ASCII, or the code around them would make every file look English.
  const start = Math.max(0, bytes.findIndex((byte) => byte >= 0x80) - 40);
  const words = bytes.toString("latin1", start, start + SAMPLE_BYTES).split(/[ \t\r\n]+/);
  if (start + SAMPLE_BYTES < bytes.length && words.length > 1) words.pop();
  const sample = `${words.filter((word) => /[\x80-\xff]/.test(word)).join(" ")} `;
  const candidates = rankEncodings(Buffer.from(sample, "latin1"));
  const names = candidates.map(({ name }) => name);
  const settleOn = (encoding: string, isDoubtful: boolean): TextFormat => {
    const others = [...new Set(names)].filter((name) => name !== encoding);
    return { encoding, bomBytes: 0, guess: { isDoubtful, others } };
  };
  const [best = { name: WESTERN, confidence: 0 }, second] = candidates;
  const isMultiByte = /^(shift_jis|euc|gb|big5)/.test(best.name);
  if (isMultiByte && best.confidence === CERTAIN) return settleOn(best.name, second?.confidence === CERTAIN);
  if (names.includes("shift_jis") && SHIFT_JIS_WORD.test(sample)) return settleOn("shift_jis", false);
  const western = candidates.find(({ name }) => name === WESTERN)?.confidence ?? 0;
  if (MORE_THAN_ACCENTS.test(sample)) return settleOn(best.confidence >= PLAUSIBLE ? best.name : WESTERN, true);
  // Accents alone are of some Latin alphabet, and say little about which, so another has to be well ahead.
  const rival = candidates.find(({ name }) => OTHER_LATIN.test(name))?.confidence ?? 0;
  return settleOn(WESTERN, rival >= Math.max(PLAUSIBLE, western + CHANCE));
}

/** Those that the sample is valid in, likeliest first. */
function rankEncodings(sample: Buffer): { name: string; confidence: number }[] {
  const fits = (name: string) => iconv.encodingExists(name) && !iconv.decode(sample, name).includes("\ufffd");
  return chardet.analyse(sample).flatMap(({ name: found, confidence }) => {
    const label = found.toLowerCase().replace(/^iso-8859-1$/, WESTERN);
    // GB18030 has every character, and would let one into a file whose readers know only GBK.
    const name = label === "gb18030" && fits("gbk") ? "gbk" : label;
    return confidence >= CHANCE && !name.startsWith("utf") && fits(name) ? { name, confidence } : [];
  });
}
