import { existsSync } from "node:fs";
import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { nextPageNote, pagedOutput } from "../../contract/paging.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { groupDigits, onOneLine } from "../../contract/wording.js";
import type { FoundPaths } from "../../engines/search/text/find-paths.js";
import { locate } from "../../engines/search/text/target.js";
import { notFound } from "../../host/not-found.js";
import { globAliases } from "./aliases.js";
import { includeIgnoredArgument, offsetArgument, PAST_THE_END, READ_ONLY } from "./paging.js";

const parameters = z.object({
  pattern: z.string().min(1).describe("Such as src/**/*.{ts,tsx}. With no / it matches at any depth."),
  path: z.string().optional().describe("Folder to search."),
  limit: z.int().min(1).default(200),
  offset: offsetArgument,
  include_ignored: includeIgnoredArgument,
});
type Input = z.infer<typeof parameters>;

export class GlobSearch extends BaseTool<Input, FoundPaths> {
  readonly definition = {
    name: "glob_search",
    description: "Find files by name, newest first. Obeys .gitignore.",
    parameters,
    aliases: globAliases,
    output: () => z.object({ paths: z.array(z.string()), total: z.int(), ...pagedOutput() }),
    annotations: READ_ONLY,
    guide: {
      notes: [
        "`*.ts` matches at any depth, `./*.ts` only at the top, and `!*.ts` everything else.",
        "An ignored folder is searched when it is named: as `path`, or at the front of the pattern, as in `out/*.js`.",
        "Only regular files are listed. Dotfiles are seen and `.git` is not.",
      ],
      example: { pattern: "src/**/*.test.ts" },
    },
  };

  override effects({ pattern, path }: Input, context: ToolContext): Effect[] {
    return [{ kind: "read", path: locate(context, path, pattern).start }];
  }

  async execute({ pattern, path = ".", limit, offset = 0, include_ignored }: Input, context: ToolContext) {
    const target = locate(context, path, pattern);
    if (existsSync(context.resolve(path)) && !existsSync(target.start)) {
      const { message, hint } = notFound(target.start, context);
      context.warn(`${message} ${hint}`);
      return { paths: [], total: 0, truncated: false };
    }
    const { findPaths } = await import("../../engines/search/text/find-paths.js");
    const page = { offset, limit, budget: context.budget };
    const { found, notes } = await findPaths({ ...target, includeIgnored: include_ignored }, page, context);
    notes.forEach(context.warn);
    return found;
  }

  override render({ paths, total, next_offset }: FoundPaths) {
    if (paths.length === 0) return total === 0 ? "No files match." : PAST_THE_END;
    return (
      paths.map(onOneLine).join("\n") +
      (next_offset ? `\n[${groupDigits(total)} files. ${nextPageNote({ next_offset })}]` : "")
    );
  }
}
