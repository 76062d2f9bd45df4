// Type-checked against the installed package, with its declarations checked too.
import { BaseTool, createRegistry, type ToolContext, type ToolResult } from "devtools-kit";
import { main } from "devtools-kit/cli";
import { serve } from "devtools-kit/http";
import { serveStdio } from "devtools-kit/mcp";

class Where extends BaseTool<{ path: string }> {
  definition = {
    name: "where",
    description: "Resolve a path.",
    parameters: { type: "object", properties: { path: { type: "string" } } },
  };

  execute({ path }: { path: string }, context: ToolContext) {
    return context.resolve(path);
  }
}

const registry = createRegistry({ mode: "ask", approve: async ({ diff }) => diff !== undefined }).register(new Where());
const result: ToolResult = await registry.call("where", { path: "a" });
console.log(result.success ? result.data.output : result.error.code);
await Promise.all([serve(registry), serveStdio(registry), main([], { tools: [new Where()] })]);

// @ts-expect-error: the types are real, not `any`
createRegistry({ mode: "yolo" });
