import * as z from "zod";
import { unlisted } from "../../contract/aliases.js";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import type { Listing } from "../../engines/search/text/entry-line.js";
import { listAliases } from "./aliases.js";
import { listingOutput, showListing } from "./listing.js";
import { includeIgnoredArgument, READ_ONLY } from "./paging.js";

const parameters = z.object({
  path: z.string().optional(),
  offset: z.int().min(0).optional(),
  include_ignored: includeIgnoredArgument,
  limit: unlisted(z.int().min(1)),
  depth: unlisted(z.int().min(1)),
});
type Input = z.infer<typeof parameters>;

export class ListDir extends BaseTool<Input, Listing> {
  readonly definition = {
    name: "list_dir",
    description: "List one folder, with file sizes.",
    parameters,
    commandLine: { flags: { a: "include_ignored", l: "" } },
    aliases: listAliases,
    output: listingOutput,
    annotations: READ_ONLY,
    guide: {
      notes: [
        "Folders come first, then files, by name. Dotfiles are shown and `.git` is not.",
        "What .gitignore hides is named in a closing line; `include_ignored` lists it.",
        "For several levels at once use view_repo_map.",
      ],
      example: { path: "src" },
    },
  };

  override effects({ path = "." }: Input): Effect[] {
    return [{ kind: "read", path }];
  }

  async execute({ path = ".", offset = 0, include_ignored, limit = Infinity, depth = 1 }: Input, context: ToolContext) {
    const page = { offset, limit, budget: context.budget };
    if (depth > 1) {
      const { listTree } = await import("../../engines/search/text/list-tree.js");
      return listTree(context.resolve(path), context, page, { depth, includeIgnored: include_ignored });
    }
    const { listFolder } = await import("../../engines/search/text/list-folder.js");
    return listFolder(context.resolve(path), context, page, include_ignored);
  }

  override render(listing: Listing) {
    return showListing(listing);
  }
}
