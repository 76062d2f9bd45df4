/**
 * For each line, the index of the nearest shallower one above it, whose block it is in; -1 if there is none. A line
 * without an indentation is not in that text.
 *
 *     depths    0   4   8   4   0
 *     parents  -1   0   1   0  -1
 */
export function parentsOf(indents: readonly (string | undefined)[]): (number | undefined)[] {
  const open: { at: number; depth: number }[] = [];
  return indents.map((indent, at) => {
    if (indent === undefined) return undefined;
    const depth = indent.replaceAll("\t", "        ").length;
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    const parent = open.at(-1)?.at ?? -1;
    open.push({ at, depth });
    return parent;
  });
}
