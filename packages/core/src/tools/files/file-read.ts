import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { digest } from "../../host/digest.js";
import { realLocation } from "../../host/paths.js";
import { readText } from "../../host/text/read-file.js";
import { seenFiles } from "../../host/write/seen-files.js";
import { warmCheck } from "../code/check-change.js";

const parameters = z.object({
  path: z.string().min(1),
  offset: z.int().min(1).optional().describe("First line, from 1."),
  limit: z.int().min(1).optional().describe("Most lines; 2000 by default."),
});
type Input = z.infer<typeof parameters>;
type Output = { content: string; start_line: number; end_line: number; total_lines: number };

export class FileRead extends BaseTool<Input, Output> {
  readonly definition = {
    name: "file_read",
    description: "Read a file as numbered lines, a page at a time.",
    parameters,
    output: () => z.object({ content: z.string() }),
    annotations: { readOnly: true, openWorld: false },
    guide: { notes: ["Line numbers are not part of the file."], example: { path: "README.md" } },
  };

  override effects({ path }: Input): Effect[] {
    return [{ kind: "read", path }];
  }

  async execute({ path, offset = 1, limit = 2000 }: Input, context: ToolContext) {
    const absolute = context.resolve(path);
    const { bytes, text, encoding } = await readText(absolute, context);
    const hash = digest(bytes);
    context.use(seenFiles).remember(realLocation(absolute), hash, bytes);
    warmCheck(absolute, context);
    const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
    const end_line = Math.min(lines.length, offset + limit - 1);
    const content = lines.slice(offset - 1, end_line).join("");
    const truncated = end_line < lines.length;
    return { content, start_line: offset, end_line, total_lines: lines.length, hash, encoding, truncated };
  }

  override render({ content, start_line }: Output) {
    const lines = content.replace(/\r?\n$/, "").split(/\r?\n/);
    return lines.map((line, index) => `${start_line + index} │ ${line}`).join("\n");
  }
}
