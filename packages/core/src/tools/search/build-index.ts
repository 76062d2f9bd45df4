import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { type AnyTool, BaseTool, type ToolContext } from "../../contract/tool.js";
import { count } from "../../contract/wording.js";
import type { Built } from "../../engines/search/semantic/build.js";

type Input = { path?: string };

/** The work of `devtools index`. It is a tool for the sake of the gate and progress, and no model is offered it. */
class BuildIndex extends BaseTool<Input, Built> {
  override readonly aliasOf = "codebase_search";
  readonly definition = {
    name: "build_index",
    description: "Build the index of codebase_search ahead of time.",
    parameters: z.object({ path: z.string().optional() }),
  };

  override effects({ path }: Input, { workspace }: ToolContext): Effect[] {
    return [{ kind: "read", path: path ?? workspace }];
  }

  async execute({ path }: Input, context: ToolContext) {
    const { buildIndex } = await import("../../engines/search/semantic/build.js");
    const { indexer } = await import("../../engines/search/semantic/indexer.js");
    return buildIndex(context.resolve(path ?? context.workspace), context.use(indexer), context);
  }

  override render({ files, embedded, mode }: Built) {
    const vectors = mode === "hybrid" ? `${count(embedded, "passage")} newly embedded` : "embeddings are off";
    return `The index is up to date: ${count(files, "file")}, ${vectors}.`;
  }
}

export const createBuildIndexTool = (): AnyTool => new BuildIndex();
