import type { ToolContext } from "../../../contract/tool.js";
import { below, contains } from "../../../host/paths.js";
import { isSecret } from "../../../host/secrets.js";
import { IgnoreRules } from "../../../host/walk/ignore-rules.js";
import { eachFile } from "../../../host/walk/list-files.js";
import { openScope } from "../text/scope.js";
import type { Listing } from "./folder-index.js";
import type { CallIndex } from "./index-thread.js";

/** More than the worker gets through in one call. */
const FILES_PER_CALL = 1000;

export type SearchContext = Pick<
  ToolContext,
  "cwd" | "resolve" | "display" | "roots" | "mayRead" | "signal" | "progress" | "settings" | "session" | "rules" | "use"
>;

/** What a call covers, and the folder whose index holds it. */
interface IndexScope {
  root: string;
  prefix: string;
  list(): Promise<Listing>;
  display(file: string): string;
}

export function indexScopeAt(start: string, context: SearchContext): IndexScope {
  const scope = openScope({ start }, context);
  const root = indexRoot(scope.folder, context.roots);
  const { home } = context.settings;
  const folder = root === scope.folder ? "" : `${below(root, scope.folder)}/`;
  const prefix = folder + (scope.namedFile ?? "");
  return {
    root,
    prefix,
    display: (file) => scope.display(file.slice(folder.length)),
    async list() {
      const listing: Listing = { prefix, files: [], withheld: [], skipped: [] };
      const holdsState = contains(root, home);
      const take = (file: string) => {
        const absolute = scope.absolute(file);
        // The state folder may lie in the workspace, and an index must not take in itself.
        if (holdsState && contains(home, absolute)) return;
        const isOpen = !isSecret(absolute) && context.mayRead(absolute, { link: !scope.walk });
        (isOpen ? listing.files : listing.withheld).push(folder + file);
      };
      const skipped = scope.walk ? await eachFile(scope.walk, scope.glob, take, context.signal) : [];
      if (!scope.walk) take(scope.namedFile ?? "");
      listing.skipped = skipped.map((each) => ({ ...each, path: folder + each.path }));
      return listing;
    },
  };
}

/** An ignored folder, such as a dependency's, has an index of its own: a search of the root would drop its files. */
function indexRoot(folder: string, roots: readonly string[]): string {
  const root = roots.find((each) => contains(each, folder)) ?? folder;
  const isIgnored = (each: string) => IgnoreRules.above(each).ignoresAllIn(each);
  return root !== folder && isIgnored(folder) && !isIgnored(root) ? folder : root;
}

/** Brings the full-text index up to date. `left` holds the files that it had no time for. */
export async function refresh(
  callIndex: CallIndex,
  area: IndexScope,
  progress: SearchContext["progress"],
  deadline = Infinity,
): Promise<{ listing: Listing; left: Set<string> }> {
  // The worker looks at the files that it knows while ripgrep lists what there is.
  const [unchanged, listing] = await Promise.all([callIndex("unchanged", area.prefix), area.list()]);
  const stale = (await callIndex("compare", listing, unchanged)).sort();
  let current = 0;
  while (current < stale.length && Date.now() < deadline) {
    current += await callIndex("update", stale.slice(current, current + FILES_PER_CALL));
    progress({ current, total: stale.length, message: "Indexing files" });
  }
  return { listing, left: new Set(stale.slice(current)) };
}
