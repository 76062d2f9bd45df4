import { pairEqual } from "../../../changes/diff/align.js";
import { TOKEN } from "./align.js";
import { joins } from "./characters.js";
import { skeletonOf } from "./normal-form.js";

/** A line's tokens, each with the white space before it. */
interface Tokens {
  tokens: string[];
  gaps: string[];
}

/**
 * Makes the change from `old` to `fresh` in `actual`, the file's spelling of `old`. All three are trimmed lines.
 * What the change leaves alone keeps the file's quotes, case and spacing; what it adds goes through `restyle`.
 *
 *     actual       Total  = sum( a, b )
 *     old, fresh   total = sum(a, b)    total = sum(a, c)
 *     result       Total  = sum( a, c )
 */
export function carryLine(actual: string, old: string, fresh: string, restyle: (text: string) => string): string {
  if (old === fresh) return actual;
  if (old === actual && restyle(fresh) === fresh) return fresh;
  const [before, after] = [tokenize(old), tokenize(fresh)];
  const file = fileTokens(before.tokens, actual);
  const partners = pairEqual(before.tokens, after.tokens);
  let line = "";
  let last = "";
  let gapTaken = -1;
  after.tokens.forEach((token, at) => {
    const [previous = -1, own = -1] = [partners[at - 1], partners[at]];
    const text = file.tokens[own] ?? restyle(token);
    const wanted = after.gaps[at] ?? "";
    // A gap beside a kept token is unchanged if the old text has the same gap there. Padding is not repeated.
    const index = [previous < 0 ? -1 : previous + 1, own].find(
      (gap) => gap > 0 && before.gaps[gap] === wanted && (gap !== gapTaken || (file.gaps[gap] ?? "").length <= 1),
    );
    const gap = at === 0 || index === undefined ? wanted : (file.gaps[index] ?? wanted);
    const fuses = gap === "" && joins(last.charCodeAt(last.length - 1), text.charCodeAt(0));
    line += (fuses ? wanted : gap) + text;
    last = text;
    gapTaken = index ?? gapTaken;
  });
  return line;
}

function tokenize(line: string): Tokens {
  return { tokens: line.match(TOKEN) ?? [], gaps: line.split(TOKEN).slice(0, -1) };
}

/** Cuts `actual` where the old text's tokens begin and end. The two have the same skeleton. */
function fileTokens(tokens: string[], actual: string): Tokens {
  const skeleton = skeletonOf(actual);
  const result: Tokens = { tokens: [], gaps: [] };
  let [at, taken] = [0, 0];
  for (const [index, token] of tokens.entries()) {
    if (skeleton.text[at] === " ") at++;
    const length = /^[!-~]+$/.test(token) ? token.length : skeletonOf(token).text.length;
    const span = length > 0 ? skeleton.original(at, length) : { start: taken, end: taken };
    const start = index === 0 ? 0 : Math.max(taken, span.start);
    const end = index === tokens.length - 1 ? actual.length : Math.max(start, span.end);
    result.gaps.push(actual.slice(taken, start));
    result.tokens.push(actual.slice(start, end));
    at += length;
    taken = end;
  }
  return result;
}
