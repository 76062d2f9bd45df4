import { pairEqual } from "../../../changes/diff/align.js";
import type { IndentSample } from "./indent-style.js";
import { isClosing, isOpening, isString, mayBreak, type Token, tokensOf } from "./layout.js";
import { requoted } from "./quotes.js";

const breaks = (gap = "") => gap.includes("\n");
const indentOf = (gap: string) => gap.slice(gap.lastIndexOf("\n") + 1);

interface Texts {
  /** All three start and end with a token. */
  actual: string;
  old: string;
  fresh: string;
  /** The first line's indentation, if the text starts a line. */
  first?: IndentSample;
  ending: string;
}

/**
 * Makes the change from `old` to `fresh` in `actual`, which has the same tokens on other lines. Undefined if it cannot
 * be told where the lines should then break.
 *
 *     actual       "f(\n    a,\n    b,\n)"
 *     old, fresh   "f(a, b)"   "f(a, b, c)"
 *     result       "f(\n    a,\n    b,\n    c,\n)"
 */
export function carryLayout(texts: Texts): string | undefined {
  const [file, old, fresh] = [tokensOf(texts.actual), tokensOf(texts.old), tokensOf(texts.fresh)];
  if (file.length !== old.length || !haveSameComments(old, file) || /`|"""|'''/.test(texts.old + texts.fresh)) {
    return undefined;
  }
  const partners = pairEqual(
    old.map(({ text }) => text),
    fresh.map(({ text }) => text),
  );
  const lists = { old: listsOf(old), fresh: listsOf(fresh) };
  const depths = depthsOf(old, file, texts.first);
  const quote = slippedQuote(old, file);

  /** The file's gap for one that opens, separates or closes the items of a list that the edit keeps. */
  const listGap = (at: number): string | undefined => {
    const [previous, token] = [fresh[at - 1]?.text, fresh[at]?.text];
    const list = lists.old.byOpening.get(partners[lists.fresh.enclosing[at] ?? -1] ?? -1);
    if (!list || list.closing === list.opening + 1 || (isOpening(previous) && isClosing(token))) return undefined;
    const opening = file[list.opening + 1]?.gap;
    if (isClosing(token)) return previous === "," ? undefined : file[list.closing]?.gap;
    if (isOpening(previous)) return opening;
    if (previous !== ",") return undefined;
    return list.comma < 0 ? (breaks(opening) ? opening : " ") : file[list.comma + 1]?.gap;
  };

  const gapBefore = (at: number, { gap, text }: Token): string | undefined => {
    const [previous = -1, own = -1] = [partners[at - 1], partners[at]];
    if (previous >= 0 && own === previous + 1) return old[own]?.gap === gap ? file[own]?.gap : undefined;
    const inList = listGap(at);
    if (inList !== undefined) return inList;
    const same = [own, previous < 0 ? -1 : previous + 1].find((index) => index > 0 && old[index]?.gap === gap);
    if (breaks(gap)) {
      // A new line that continues a statement has no depth of its own to go by.
      const depth = depths?.get(indentOf(gap));
      return depth === undefined ? undefined : gap.replace(/[^\S\n]/g, "").replaceAll("\n", texts.ending) + depth;
    }
    const kept = file[same ?? -1]?.gap;
    return kept !== undefined && breaks(kept) && !kept.includes(",") && mayBreak(fresh[at - 1]?.text, text)
      ? kept
      : gap;
  };

  const result: Token[] = [];
  for (const [at, token] of fresh.entries()) {
    const gap = at === 0 ? "" : gapBefore(at, token);
    if (gap === undefined) return undefined;
    const added = quote && isString(token.text) ? requoted(token.text, quote) : token.text;
    result.push({ ...token, gap, text: file[partners[at] ?? -1]?.text ?? added });
  }
  const kept = new Set(partners);
  const dropsLine = old.some(
    ({ gap }, at) => breaks(gap) && breaks(file[at]?.gap) && !(kept.has(at) && kept.has(at - 1)),
  );
  // Without a name before it, `(a,)` is a tuple and `(a)` is not.
  const leavesOneItem = [...lists.fresh.byOpening.values()].some(
    ({ opening, comma }) =>
      fresh[opening]?.text === "(" &&
      !(fresh[opening]?.gap === "" && /[\w)\]]$/.test(fresh[opening - 1]?.text ?? "")) &&
      comma < 0 !== (lists.old.byOpening.get(partners[opening] ?? -1)?.comma ?? comma) < 0,
  );
  if (leavesOneItem || (dropsLine && !depths) || !haveSameComments(fresh, result)) return undefined;
  return result.map(({ gap, text }) => gap + text).join("");
}

interface List {
  opening: number;
  closing: number;
  /** Its last comma, or -1. */
  comma: number;
}

/** The brackets of a text, and for each token the one that is open before it. */
function listsOf(tokens: Token[]) {
  const byOpening = new Map<number, List>();
  const open: List[] = [];
  const enclosing = tokens.map(({ text }, at) => {
    const list = open.at(-1);
    if (list && text === ",") list.comma = at;
    if (list && isClosing(text)) Object.assign(open.pop() ?? {}, { closing: at });
    if (isOpening(text)) {
      const inner = { opening: at, closing: -1, comma: -1 };
      byOpening.set(at, inner);
      open.push(inner);
    }
    return list?.opening ?? -1;
  });
  return { byOpening, enclosing };
}

/** The file's indentation for each that was sent. Undefined if the lines are not nested alike in both. */
function depthsOf(old: Token[], file: Token[], first?: IndentSample): Map<string, string> | undefined {
  const samples = old.flatMap(({ gap }, at) =>
    breaks(gap) && breaks(file[at]?.gap) ? { sent: indentOf(gap), file: indentOf(file[at]?.gap ?? "") } : [],
  );
  const sorted = samples.concat(first ?? []).sort((a, b) => a.sent.length - b.sent.length);
  const isInOrder = sorted.every(({ sent, file }, at) => {
    const before = sorted[at - 1];
    return !before || Math.sign(sent.length - before.sent.length) === Math.sign(file.length - before.file.length);
  });
  return isInOrder ? new Map(sorted.map(({ sent, file }) => [sent, file])) : undefined;
}

/** The file's quote, if every quoted string was sent with the other one. */
function slippedQuote(old: Token[], file: Token[]): string | undefined {
  const pairs = new Set(old.flatMap(({ text }, at) => (isString(text) ? `${text[0]}${file[at]?.text[0]}` : [])));
  const [only = "", other] = pairs;
  return !other && only[0] !== only[1] ? only[1] : undefined;
}

/** A comment runs to the end of its line, so there a line break is no matter of layout. */
function haveSameComments(a: Token[], b: Token[]): boolean {
  let inComment = false;
  return a.every(({ text, gap }, at) => {
    const agrees = !inComment || (breaks(gap) === breaks(b[at]?.gap) && gap.includes(",") === b[at]?.gap.includes(","));
    inComment = (inComment && !breaks(gap)) || /^(?:#|\/\/|--)/.test(text);
    return agrees;
  });
}
