import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import { unlisted } from "../../contract/aliases.js";
import type { ToolContext } from "../../contract/tool.js";
import type { Match } from "../../engines/files/edit/slips.js";
import { changeOutput, dryRunArgument, WritingTool } from "../writing-tool.js";
import { patchAliases } from "./aliases.js";
import { matchOutput, renderEdit } from "./editing.js";

const parameters = z.object({ patch: z.string(), dry_run: dryRunArgument, path: unlisted(z.string()) });
type Input = z.infer<typeof parameters>;

export class ApplyPatch extends WritingTool<Input, { match: Match }> {
  readonly definition = {
    name: "apply_patch",
    description:
      "Change, create, delete or rename many files, all or none. Takes a unified or git diff, a *** Begin Patch envelope, or a path and SEARCH/REPLACE blocks. Hunks are placed by their context; line numbers are optional.",
    parameters,
    aliases: patchAliases,
    output: () => changeOutput({ match: matchOutput() }),
    annotations: { openWorld: false },
    guide: {
      notes: [
        "Give about three lines of context. Where it fits several places, a line number or an `@@ def name` anchor chooses.",
        "Wrong counts, a fence around the patch and the slips that file_edit forgives do no harm.",
        "Creating or renaming onto an existing file is `already_exists`. Binary diffs and symlinks are `unsupported`.",
      ],
      example: { patch: "--- a/src/cart.ts\n+++ b/src/cart.ts\n@@\n-const limit = 10;\n+const limit = 20;\n" },
    },
  };

  protected targets() {
    return [];
  }

  protected async plan({ patch, path }: Input, draft: Draft, context: ToolContext) {
    const { stagePatch } = await import("../../engines/files/patch/stage-patch.js");
    return stagePatch(draft, patch, context, path);
  }

  override render = renderEdit;
}
