import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import type { ToolContext } from "../../contract/tool.js";
import { count } from "../../contract/wording.js";
import { type ChangeData, changeOutput, dryRunArgument, renderChange, WritingTool } from "../writing-tool.js";
import { replaceAliases } from "./aliases.js";

const parameters = z.object({
  path: z.string().min(1),
  search_string: z.string().min(1),
  replace_string: z.string(),
  regex: z.boolean().optional().describe("JavaScript syntax; $1 then expands."),
  ignore_case: z.boolean().optional(),
  start_line: z.int().min(1).optional(),
  end_line: z.int().min(1).optional(),
  include: z.string().optional().describe("Glob, for a folder."),
  dry_run: dryRunArgument,
});
type Input = z.infer<typeof parameters>;
type Own = { replacements: number };

export class SearchAndReplace extends WritingTool<Input, Own> {
  readonly definition = {
    name: "search_and_replace",
    description: "Replace every occurrence of a text or regex in a file or a whole folder.",
    parameters,
    commandLine: { flags: { i: "ignore_case", E: "regex", g: "include" } },
    aliases: replaceAliases,
    output: () => changeOutput({ replacements: z.int() }),
    annotations: { openWorld: false },
    guide: {
      notes: [
        "Both strings are literal unless regex is set. Then ^ and $ match at each line, and $1, $<name>, $& and $$ expand.",
        "A line break matches LF and CRLF alike, and new lines take the file's ending, unless the search names CR itself.",
        "In a folder, ignored files, binaries and symlinks are left alone. All files change or none.",
        "A regex is stopped after 1.5 s on one file.",
      ],
      example: { path: "src", search_string: "oldName", replace_string: "newName", include: "*.ts" },
    },
  };

  protected targets({ path }: Input) {
    return [path];
  }

  protected async plan(args: Input, draft: Draft, context: ToolContext) {
    const { replaceInFiles } = await import("../../engines/files/replace/replace-in-files.js");
    const { path, regex, include, search_string: search, replace_string: replace } = args;
    const { ignore_case: ignoreCase, start_line: startLine, end_line: endLine } = args;
    const request = { path, search, replace, regex, ignoreCase, include, startLine, endLine };
    return { replacements: await replaceInFiles(request, draft, context) };
  }

  override render(data: ChangeData & Own) {
    return renderChange(data, count(data.replacements, "replacement"));
  }
}
