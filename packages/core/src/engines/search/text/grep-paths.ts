import { onOneLine } from "../../../contract/wording.js";
import { countLine } from "./entry-line.js";
import type { GrepResult } from "./grep.js";
import type { Match } from "./match-page.js";
import { type PageRequest, takePage } from "./page.js";

const unique = <Item>(items: Item[], keyOf: (item: Item) => string) => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** No shorter than the match as it is shown. */
const shown = ({ path, line, text, before = [], after = [] }: Match) =>
  [path, ...before, ...text.split("\n"), ...after].join(`\n${line}00- `) + " ".repeat(30);

/** One page of the results of several searches, in their order. What two of them find is given once. */
export async function grepPaths(
  searches: ((page: PageRequest) => Promise<GrepResult>)[],
  output: "content" | "files" | "count",
  page: PageRequest,
): Promise<GrepResult> {
  const limit = output === "count" ? Number.MAX_SAFE_INTEGER : page.offset + page.limit + 1;
  const results: GrepResult[] = [];
  for (const search of searches) results.push(await search({ offset: 0, limit, budget: Number.MAX_SAFE_INTEGER }));

  if (output === "files") {
    const all = new Set(results.flatMap((found) => ("paths" in found ? found.paths : [])));
    const [paths, end] = takePage([...all], page, onOneLine);
    return { paths, ...end };
  }
  if (output === "count") {
    const all = unique(
      results.flatMap((found) => ("counts" in found ? found.counts : [])),
      ({ path }) => path,
    );
    const [counts, end] = takePage(all, page, countLine);
    return { counts, total: all.reduce((sum, { count }) => sum + count, 0), total_files: all.length, ...end };
  }
  const all = results.flatMap((found) => ("matches" in found ? found.matches : []));
  const [matches, end] = takePage(
    unique(all, ({ path, line }) => `${line}:${path}`),
    page,
    shown,
  );
  return { matches, ...end };
}

/** Narrows a context that was searched equally wide on both sides, for grep's -B and -A. */
export function narrowContext(matches: Match[], above: number, below: number): Match[] {
  let shownUpTo = 0;
  return matches.map((match, at) => {
    const { before = [], after = [], ...bare } = match;
    const previous = matches[at - 1]?.path === match.path ? matches[at - 1] : undefined;
    // The lines between two near matches came with the first of them.
    const gap = previous ? match.line - previous.line - previous.text.split("\n").length : 0;
    const known = previous?.after?.length === gap - before.length ? [...previous.after, ...before] : before;
    const wanted = Math.min(above, match.line - 1 - (previous ? shownUpTo : 0));
    const [leading, trailing] = [wanted > 0 ? known.slice(-wanted) : [], after.slice(0, below)];
    shownUpTo = match.line + match.text.split("\n").length - 1 + trailing.length;
    return { ...bare, ...(leading.length > 0 && { before: leading }), ...(trailing.length > 0 && { after: trailing }) };
  });
}
