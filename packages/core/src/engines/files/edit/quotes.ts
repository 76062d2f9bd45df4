/** A string on one line. An apostrophe opens none, but a prefix such as Python's f may come first. */
export const STRING = /"(?:[^"\\\n]|\\.){0,500}"|(?<!\w\w\w|\b[^\Wbfru]|[^\Wbfr]\w)'(?:[^'\\\n]|\\.){0,500}'(?!\w)/g;

/** The string in the other kind of quotes, unless it would then mean something else. */
export function requoted(string: string, quote: string): string {
  const inside = string.slice(1, -1);
  return /['"\\$]|#\{/.test(inside) ? string : quote + inside + quote;
}

const quotesIn = (line: string) => line.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[^'"]/g, "");

/**
 * A changed line's old and new text in the quotes that the file has. Undefined if they cannot be converted: keeping
 * the file's quotes one by one could open a string with one kind and close it with the other.
 *
 *     file   f("a")      old, new   f('a')  f('a', 'b')      result   f("a")  f("a", "b")
 */
export function inFileQuotes(file: string, old: string, fresh: string): [old: string, fresh: string] | undefined {
  const wanted = quotesIn(file);
  if (old === fresh || quotesIn(old) === wanted) return [old, fresh];
  for (const quote of `"'`) {
    const convert = (line: string) => line.replace(STRING, (string) => requoted(string, quote));
    const isWhole = (line: string) => !/['"]/.test(line.replace(STRING, ""));
    const isPlain = (convert(fresh).match(STRING) ?? []).every((string) => string.startsWith(quote));
    if (quotesIn(convert(old)) === wanted && isWhole(fresh) && isPlain) return [convert(old), convert(fresh)];
  }
  return undefined;
}
