/** `indexOf` is quick on a needle this short, and can take quadratic time on a long one. */
const PROBE_LENGTH = 32;

/** Every offset of `needle` in `text`, overlapping ones too, in linear time (Knuth, Morris and Pratt). */
export function* offsetsOf(text: string, needle: string): Generator<number> {
  if (needle === "" || needle.length > text.length) return;
  const probe = needle.slice(0, PROBE_LENGTH);
  let borders: Int32Array | undefined;
  let matched = 0;
  for (let at = 0; at < text.length; at++) {
    if (matched === 0) at = text.indexOf(probe, at);
    if (at < 0) return;
    borders ??= bordersOf(needle);
    matched = extend(needle, borders, matched, text.charCodeAt(at));
    if (matched === needle.length) {
      yield at + 1 - matched;
      matched = borders[matched - 1] ?? 0;
    }
  }
}

/** For each prefix, the length of the longest shorter prefix that it ends with. */
function bordersOf(needle: string): Int32Array {
  const borders = new Int32Array(needle.length);
  for (let at = 1; at < needle.length; at++) {
    borders[at] = extend(needle, borders, borders[at - 1] ?? 0, needle.charCodeAt(at));
  }
  return borders;
}

function extend(needle: string, borders: Int32Array, matched: number, code: number): number {
  let length = matched;
  while (length > 0 && needle.charCodeAt(length) !== code) length = borders[length - 1] ?? 0;
  return needle.charCodeAt(length) === code ? length + 1 : 0;
}
