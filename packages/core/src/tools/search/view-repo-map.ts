import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { count } from "../../contract/wording.js";
import { requireFolder } from "../../host/kind-of.js";
import { realLocation } from "../../host/paths.js";
import { READ_ONLY } from "./paging.js";

/** A first look should not fill a model's context. Asking for a `depth` lifts this. */
const OVERVIEW_CHARACTERS = 12_000;
const SIGNATURES_SHARE = 0.65;
const HEADING = "\n\nMost used definitions:\n";

const parameters = z.object({
  path: z.string().optional(),
  depth: z.int().min(1).optional(),
  symbols: z.boolean().optional().describe("Add the most used definitions."),
});
type Input = z.infer<typeof parameters>;

const output = () => {
  const symbol = z.object({
    name: z.string(),
    kind: z.string(),
    path: z.string(),
    line: z.int(),
    signature: z.string(),
  });
  return z.object({
    tree: z.string(),
    total_files: z.int(),
    truncated: z.boolean(),
    symbols: z.array(symbol).optional().describe("The most used first."),
    signatures: z.string().optional().describe("The same, drawn by file."),
  });
};
type Output = z.infer<ReturnType<typeof output>>;

export class ViewRepoMap extends BaseTool<Input, Output> {
  readonly definition = {
    name: "view_repo_map",
    description: "Show a folder's tree, folded to fit. Use it first in an unfamiliar repository.",
    parameters,
    output,
    annotations: READ_ONLY,
    guide: {
      notes: [
        "If the tree does not fit, its deeper folders are folded. A folded folder shows its number of files: pass it as `path` to open it.",
        "Without `depth` the tree takes at most 12,000 characters; with it, up to `max_output`.",
        "`symbols` gives the larger part of that room to signatures, ranked by how many other files use each name.",
        "Ignored files, symlinks and empty folders are left out; list_dir shows them.",
      ],
      example: { path: "packages", depth: 2 },
    },
  };

  override effects({ path = "." }: Input): Effect[] {
    return [{ kind: "read", path }];
  }

  async execute({ path = ".", depth, symbols }: Input, context: ToolContext): Promise<Output> {
    const { listFiles } = await import("../../host/walk/list-files.js");
    const { drawTree } = await import("../../engines/search/text/tree.js");
    requireFolder(context.resolve(path), context);
    const folder = realLocation(context.resolve(path));
    const files = await listFiles(folder, { named: folder !== context.cwd, signal: context.signal });
    const budget = depth ? context.budget : Math.min(context.budget, OVERVIEW_CHARACTERS);
    const defined = symbols ? await mostUsed(folder, budget * SIGNATURES_SHARE, context) : undefined;
    const left = budget - (defined ? defined.signatures.length + HEADING.length : 0);
    return { ...drawTree(files, { budget: left, depth }), total_files: files.length, ...defined };
  }

  override render({ tree, total_files, truncated, signatures }: Output) {
    if (total_files === 0) return "No files here, or only ignored ones. list_dir shows all that the folder holds.";
    const more = truncated ? `\n[${count(total_files, "file")}. To see more of a folder, pass it as path.]` : "";
    return tree + more + (signatures ? HEADING + signatures : "");
  }
}

async function mostUsed(folder: string, budget: number, context: ToolContext) {
  const { drawSignatures } = await import("../../engines/code/symbols/signature-map.js");
  const { Finder } = await import("../../engines/code/symbols/finder.js");
  const { ranked, complete } = await new Finder(folder, context).mostUsed();
  if (!complete) context.warn("There is too much code to rank it all. Pass a folder as path.");
  return drawSignatures(
    ranked.map((each) => ({ ...each, path: context.display(each.path) })),
    budget,
  );
}
