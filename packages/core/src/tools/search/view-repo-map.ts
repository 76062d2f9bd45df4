import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { count } from "../../contract/wording.js";
import type { Tree } from "../../engines/search/tree.js";
import { requireFolder } from "../../host/kind-of.js";
import { realLocation } from "../../host/paths.js";
import { READ_ONLY } from "./paging.js";

/** A first look should not fill a model's context. Asking for a `depth` lifts this. */
const OVERVIEW_CHARACTERS = 12_000;

const parameters = z.object({
  path: z.string().optional(),
  depth: z.int().min(1).optional(),
});
type Input = z.infer<typeof parameters>;
type Output = Tree & { total_files: number };

export class ViewRepoMap extends BaseTool<Input, Output> {
  readonly definition = {
    name: "view_repo_map",
    description: "Show a folder's tree, folded to fit. Use it first in an unfamiliar repository.",
    parameters,
    output: () => z.object({ tree: z.string(), total_files: z.int(), truncated: z.boolean() }),
    annotations: READ_ONLY,
    guide: {
      notes: [
        "Upper levels get room first. A folded folder shows its number of files: pass it as `path` to open it.",
        "Without `depth` the tree takes at most 12,000 characters; with it, up to `max_output`.",
        "Ignored files, symlinks and empty folders are left out; list_dir shows them.",
      ],
      example: { path: "packages", depth: 2 },
    },
  };

  override effects({ path = "." }: Input): Effect[] {
    return [{ kind: "read", path }];
  }

  async execute({ path = ".", depth }: Input, context: ToolContext): Promise<Output> {
    const { listFiles } = await import("../../engines/search/list-files.js");
    const { drawTree } = await import("../../engines/search/tree.js");
    requireFolder(context.resolve(path), context);
    const folder = realLocation(context.resolve(path));
    const files = await listFiles(folder, { named: folder !== context.cwd, signal: context.signal });
    const budget = depth ? context.budget : Math.min(context.budget, OVERVIEW_CHARACTERS);
    return { ...drawTree(files, { budget, depth }), total_files: files.length };
  }

  override render({ tree, total_files, truncated }: Output) {
    if (total_files === 0) return "No files here, or only ignored ones. list_dir shows all that the folder holds.";
    return truncated ? `${tree}\n[${count(total_files, "file")}. To see more of a folder, pass it as path.]` : tree;
  }
}
