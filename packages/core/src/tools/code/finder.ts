import type { ToolContext } from "../../contract/tool.js";
import { analysersOf, whereIs } from "../../engines/code/check/check-change.js";
import { realLocation, withSlashes } from "../../host/paths.js";

/** A caller's path as the code engines spell it: real, absolute, and with `/`. */
export const enginePath = (path: string, context: ToolContext): string =>
  withSlashes(realLocation(context.resolve(path)));

export async function finderFor(path: string, context: ToolContext) {
  const { Finder } = await import("../../engines/code/symbols/finder.js");
  return new Finder({
    workers: await analysersOf(context),
    place: context,
    root: whereIs(path, context).root,
    signal: context.signal,
    mayRead: (file) => context.mayRead(file, { link: false }),
  });
}
