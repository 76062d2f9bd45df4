// Finds a remark such as `// ... rest unchanged ...` that stands where a file's lines were.

const COMMENT = /^(?:\{?\/\*+|\/\/+|#+|--|;+|%+|<!--|\(\*|\*|'|"""|rem\b)\s*(.*?)\s*(?:\*\/\}?|-->|\*\)|""")?$/i;
const ELLIPSIS = /^[[(<]?\s*(?:\.{3}|…)|(?:\.{3}|…)\s*[\])>]?$/;
/** Beside an ellipsis, any of these words makes a placeholder. */
const LEFT_OUT =
  /\b(?:rest|remain\w*|existing|unchanged|same|others?|previous\w*|original|omitted|truncated|snip\w*|keep|more|etc|as (?:before|above|is))\b/i;
const CODE = String.raw`(?:code|file|contents?|functions?|methods?|class(?:es)?|implementations?|logic|imports?|tests?|lines|config\w*|settings|components?|routes|styles|sections?|document|module|script|helpers|handlers|fields|entries)`;
const WHICH =
  "(?:(?:all |the |your |keep (?:the |all )?)?(?:(?:rest|remainder) of(?: the| this| your)?|existing|remaining|other|previous|original))";
const STAYS =
  "(?:(?:is |are |remains? |stays? |kept |left )?(?:unchanged|the same|as (?:is|before|above)|untouched|omitted(?: for brevity)?)|(?:goes |go )?here)";
/** With no ellipsis, the remark must say this and nothing else. */
const SAYS_ONLY_THAT = new RegExp(
  String.raw`^[[(<]?(?:${WHICH}(?: \S+){0,3} ${STAYS}|(?:the )?(?:rest|remainder) of (?:the |this )?${CODE}|(?:keep )?existing ${CODE}|(?:the rest|rest|everything else|${CODE}) ${STAYS}|unchanged|same as before|no changes?(?: (?:here|below|above))?|omitted for brevity)[.\])>]*$`,
  "i",
);

/** How many lines must have gone in its place: the less a remark says, the more. Undefined for an ordinary line. */
function lossThatShows(line: string): { lines: number; isSure: boolean } | undefined {
  if (line.length > 160) return undefined;
  const comment = COMMENT.exec(line)?.[1];
  const remark = comment ?? line;
  if (/^[[(]?(?:\.{3}|…)[\])]?$/.test(remark)) return { lines: 5, isSure: comment !== undefined };
  // Outside a comment, `...rest` and `...others,` are code, and a sentence may trail off.
  if (comment === undefined && !/^(?:[[(<]|(?:\.{3}|…) )/.test(line)) return undefined;
  const words = remark.replace(/\.{3}|…/g, "").trim();
  if (SAYS_ONLY_THAT.test(words)) return { lines: 2, isSure: true };
  const isCode = comment === undefined && /[,;={}]|(?:\.{3}|…)\w/.test(line);
  return !isCode && ELLIPSIS.test(remark) && LEFT_OUT.test(remark) ? { lines: 3, isSure: true } : undefined;
}

export interface Placeholder {
  /** In the new content, from 1. */
  line: number;
  text: string;
  /** How many of the file's lines it stands for. */
  lost: number;
  /** False for a bare `...`, which is also Python. */
  isSure: boolean;
}

/** Both lists hold trimmed lines. A sure placeholder comes before a doubtful one. */
export function findPlaceholder(old: readonly string[], fresh: readonly string[]): Placeholder | undefined {
  const [inOld, inFresh] = [placesOf(old), placesOf(fresh)];
  const isAnchor = (line: string) => /\w/.test(line) && (inOld.get(line) ?? -1) >= 0 && (inFresh.get(line) ?? -1) >= 0;
  const filledBefore = [0];
  for (const line of old) filledBefore.push((filledBefore.at(-1) ?? 0) + (line ? 1 : 0));
  const found: Placeholder[] = [];
  // Each stretch between two lines that both texts have once is compared with what stood between them.
  for (let start = 0, oldStart = 0, end = 0; end <= fresh.length; end++) {
    const closing = fresh[end];
    if (closing !== undefined && !isAnchor(closing)) continue;
    const oldEnd = closing === undefined ? old.length : (inOld.get(closing) ?? 0);
    const stretch = fresh.slice(start, end);
    const remarks = stretch.flatMap((text, at) => {
      const needed = inOld.has(text) ? undefined : lossThatShows(text);
      return needed ? [{ ...needed, text, line: start + at + 1 }] : [];
    });
    if (remarks.length > 0) {
      const shrunk =
        (filledBefore[oldEnd] ?? 0) - (filledBefore[oldStart] ?? 0) - stretch.filter(Boolean).length + remarks.length;
      // Lines that were only moved are not lost.
      const gone = old
        .slice(oldStart, oldEnd)
        .filter((line) => line && (inFresh.get(line) ?? -1) < 0 && (!inFresh.has(line) || shrunk > 0));
      for (const { lines, ...remark } of remarks) {
        // New code may follow a remark that plainly says that old code is left out, so the stretch need not shrink.
        const lost = lines === 2 ? gone.length : Math.min(shrunk, gone.length);
        if (lost >= lines) found.push({ ...remark, lost });
      }
    }
    [start, oldStart] = [end + 1, oldEnd + 1];
  }
  return found.find(({ isSure }) => isSure) ?? found[0];
}

/** Each line's index, or -1 for a line that occurs more than once. */
function placesOf(lines: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const [at, line] of lines.entries()) places.set(line, places.has(line) ? -1 : at);
  return places;
}
