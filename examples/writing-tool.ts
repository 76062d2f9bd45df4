// A tool of your own that changes files. It only plans: dry run, permission, the diff, the check and undo come with it.
//
//   npx tsx examples/writing-tool.ts names.txt
import { createRegistry, type Draft, WritingTool } from "devtools-kit";
import * as z from "zod";

const parameters = z.object({ path: z.string(), dry_run: z.boolean().optional() });
type Input = z.infer<typeof parameters>;

class SortLines extends WritingTool<Input, { lines: number }> {
  readonly definition = { name: "sort_lines" as const, description: "Sort the lines of a file.", parameters };

  protected targets({ path }: Input): string[] {
    return [path];
  }

  protected async plan({ path }: Input, draft: Draft): Promise<{ lines: number }> {
    const { text } = await draft.text(path);
    const ending = text.includes("\r\n") ? "\r\n" : "\n";
    const lines = text.trimEnd().split(ending);
    await draft.writeText(path, lines.sort().join(ending) + ending);
    return { lines: lines.length };
  }
}

const registry = createRegistry().register(new SortLines());
const result = await registry.tools.sort_lines({ path: process.argv[2] ?? "" });
await registry.close();

console.log(result.success ? `Sorted ${result.data.lines} lines. ${result.text}` : result.text);
process.exitCode = result.success ? 0 : 1;
