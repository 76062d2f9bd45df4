import * as z from "zod";
import { unlisted } from "../../contract/aliases.js";
import type { Effect } from "../../contract/effects.js";
import { nextPageNote, pagedOutput } from "../../contract/paging.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { count, onOneLine } from "../../contract/wording.js";
import { countLine } from "../../engines/search/text/entry-line.js";
import type { GrepResult } from "../../engines/search/text/grep.js";
import type { Match } from "../../engines/search/text/match-page.js";
import type { PageRequest } from "../../engines/search/text/page.js";
import { locate } from "../../engines/search/text/target.js";
import { encodingArgument } from "../encoding-argument.js";
import { grepAliases } from "./aliases.js";
import { includeIgnoredArgument, offsetArgument, PAST_THE_END, READ_ONLY } from "./paging.js";

const parameters = z.object({
  pattern: z.string().min(1),
  path: z.string().optional().describe("File or folder."),
  include: z.string().optional().describe("Glob, such as *.{ts,tsx}."),
  case_insensitive: z.boolean().optional(),
  literal: z.boolean().optional(),
  multiline: z.boolean().optional(),
  context: z.int().min(0).max(100).optional().describe("Lines around a match."),
  output: z.enum(["content", "files", "count"]).optional(),
  limit: z.int().min(1).default(100),
  offset: offsetArgument,
  include_ignored: includeIgnoredArgument,
  encoding: encodingArgument,
  paths: unlisted(z.array(z.string().min(1)).min(1).max(1000)),
  before: unlisted(z.int().min(0).max(100)),
  after: unlisted(z.int().min(0).max(100)),
});
type Input = z.infer<typeof parameters>;

const pathsOf = ({ path, paths }: Input) => (paths ? [...new Set([path ?? [], paths].flat())] : [path]);

/** As grep and ripgrep have them. Line numbers, file names, recursion and regular expressions need no asking. */
const GREP_FLAGS = {
  ...{ e: "pattern", g: "include", t: "type", i: "case_insensitive", F: "literal", U: "multiline" },
  ...{ C: "context", A: "after", B: "before", l: "output=files", c: "output=count" },
  ...{ glob: "include", ignore_case: "case_insensitive", fixed_strings: "literal", line_number: "" },
  ...{ files_with_matches: "output=files", count: "output=count", no_ignore: "include_ignored" },
  ...{ n: "", H: "", r: "", R: "", E: "" },
};

export class GrepSearch extends BaseTool<Input, GrepResult> {
  readonly definition = {
    name: "grep_search",
    description: "Search file contents by regex (ripgrep; look-around works). Obeys .gitignore.",
    parameters,
    commandLine: { flags: GREP_FLAGS, paths: "paths" },
    aliases: grepAliases,
    output: () => {
      const lines = z.array(z.string()).optional();
      const match = { path: z.string(), line: z.int(), text: z.string(), column: z.int().optional() };
      return z.object({
        matches: z.array(z.object({ ...match, before: lines, after: lines })).optional(),
        paths: lines,
        counts: z.array(z.object({ path: z.string(), count: z.int() })).optional(),
        total: z.int().optional(),
        total_files: z.int().optional(),
        ...pagedOutput(),
      });
    },
    annotations: READ_ONLY,
    guide: {
      notes: [
        "Results go by path, then line. `12:` marks a match and `13-` context. No match is a success.",
        "For a broad pattern start with `output: files` or `count`. Set `literal` for text with brackets or dots.",
        "With `multiline`, `.` matches line breaks too. A pattern that holds `\\n` spans lines without it.",
        "A long line is shown as a window around its first match, with the `column` that file_read takes.",
        "`encoding`, such as gbk, is that of the named file; in a folder, of the files that are not Unicode.",
        "A file or folder that is named is searched even if it is ignored. Secrets and denied files are withheld.",
      ],
      example: { pattern: "function \\w+Handler", include: "*.ts", context: 2 },
    },
  };

  override effects(args: Input, context: ToolContext): Effect[] {
    return pathsOf(args).map((path) => ({ kind: "read", path: locate(context, path, args.include).start }));
  }

  async execute(args: Input, context: ToolContext): Promise<GrepResult> {
    const { limit, offset = 0, output = "content", context: around = 0, before = around, after = around } = args;
    const page = { limit, offset, budget: context.budget };
    const wide = { ...args, context: Math.max(before, after) };
    if (!args.paths && before === after) return this.#search(wide, page, context);
    const { grepPaths, narrowContext } = await import("../../engines/search/text/grep-paths.js");
    const searches = pathsOf(args).map((path) => (part: PageRequest) => this.#search({ ...wide, path }, part, context));
    const found = await grepPaths(searches, output, page);
    return "matches" in found ? { ...found, matches: narrowContext(found.matches, before, after) } : found;
  }

  async #search(args: Input, page: PageRequest, context: ToolContext) {
    const { grep } = await import("../../engines/search/text/grep.js");
    const { pattern, literal, multiline, output = "content" } = args;
    const target = { ...locate(context, args.path, args.include), includeIgnored: args.include_ignored };
    const what = { pattern, literal, multiline, caseInsensitive: args.case_insensitive };
    const how = { output, context: args.context ?? 0, encoding: args.encoding, ...page };
    const { found, notes } = await grep(target, { ...what, ...how }, context);
    notes.forEach(context.warn);
    return found;
  }

  override render(found: GrepResult, { offset }: Input) {
    const lines =
      "matches" in found
        ? found.matches.flatMap((match, index) => matchLines(match, found.matches[index - 1]))
        : "paths" in found
          ? found.paths.map(onOneLine)
          : found.counts.map(countLine);
    if (lines.length === 0) return offset ? PAST_THE_END : "No matches.";
    const closing = [
      "counts" in found &&
        found.total_files > 1 &&
        `${count(found.total, "match", "matches")} in ${count(found.total_files, "file")}.`,
      found.next_offset && `${nextPageNote(found)} Or narrow the search.`,
    ].filter(Boolean);
    return lines.join("\n") + (closing.length > 0 ? `\n[${closing.join(" ")}]` : "");
  }
}

/** A file's name stands once, above its lines. */
function matchLines({ path, line, text, column, before = [], after = [] }: Match, previous?: Match): string[] {
  const matched = (column ? `[column ${column}] ${text}` : text).split("\n");
  return [
    ...(previous?.path === path ? [] : [(previous ? "\n" : "") + onOneLine(path)]),
    ...before.map((each, index) => `${line - before.length + index}- ${each}`),
    ...matched.map((each, index) => `${line + index}: ${each}`),
    ...after.map((each, index) => `${line + matched.length + index}- ${each}`),
  ];
}
