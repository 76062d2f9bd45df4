import * as z from "zod";
import { onlyIf, unlisted } from "../contract/aliases.js";
import { ToolError } from "../contract/errors.js";
import type { AnyTool, Profile } from "../contract/tool.js";
import { FileEdit } from "../tools/files/file-edit.js";
import { FileRead } from "../tools/files/file-read.js";
import { FileWrite } from "../tools/files/file-write.js";
import { ShellExec } from "../tools/run/shell-exec.js";
import { globOfType, joinGlobs } from "../tools/search/aliases.js";
import { GlobSearch } from "../tools/search/glob-search.js";
import { GrepSearch } from "../tools/search/grep-search.js";
import { alias } from "./alias.js";

const COMMAND_TIMEOUT_MS = 120_000;
const MATCHES_SHOWN = 250;

const TOOL_NAMES = {
  file_read: "Read",
  file_edit: "Edit",
  file_write: "Write",
  shell_exec: "Bash",
  "shell_exec and background": "Bash and run_in_background",
  glob_search: "Glob",
  grep_search: "Grep",
  "grep_search as include": "Grep as glob",
  list_dir: "ls",
  notebook_edit: "a script",
};

/** The six tools of Claude Code, with its arguments. Unlisted ones are those that our replies may ask for. */
export function claudeCodeProfile(): Profile {
  return { tools: [read(), edit(), write(), bash(), glob(), grep()], toolNames: TOOL_NAMES };
}

const filePath = () => z.string().min(1).describe("Absolute, or from the project's folder.");
const withPath = ({ file_path, ...rest }: { file_path: string }) => ({ path: file_path, ...rest });

function read(): AnyTool {
  const target = new FileRead();
  const { offset, limit, pages, column, encoding } = target.definition.parameters.shape;
  const ours = { column: unlisted(column), encoding: unlisted(encoding) };
  return alias(target, {
    name: "Read",
    parameters: z.object({ file_path: filePath(), offset, limit, pages, ...ours }),
    map: withPath,
  });
}

function edit(): AnyTool {
  const target = new FileEdit();
  const { replace_all, start_line, end_line, encoding } = target.definition.parameters.shape;
  const ours = { start_line: unlisted(start_line), end_line: unlisted(end_line), encoding: unlisted(encoding) };
  return alias(target, {
    name: "Edit",
    description:
      "Replace old_string with new_string in a file. Quote enough to single out one place, or set replace_all. The reply has the diff and any new errors.",
    parameters: z.object({
      file_path: filePath(),
      old_string: z.string(),
      new_string: z.string(),
      replace_all,
      ...ours,
    }),
    map: withPath,
  });
}

function write(): AnyTool {
  const target = new FileWrite();
  const { content, expected_hash, encoding } = target.definition.parameters.shape;
  const ours = { expected_hash: unlisted(expected_hash), encoding: unlisted(encoding) };
  return alias(target, {
    name: "Write",
    description: "Create a file, with its parent folders, or replace all of it. For a small change use Edit.",
    parameters: z.object({ file_path: filePath(), content, ...ours }),
    map: withPath,
  });
}

function bash(): AnyTool {
  const target = new ShellExec({ staysInForeground: true });
  const parameters = z.object({
    command: target.definition.parameters.shape.command,
    timeout: z.int().min(1).optional().describe(`Milliseconds; ${COMMAND_TIMEOUT_MS} by default.`),
    description: z.string().optional().describe("What it does, in a few words."),
    run_in_background: z.boolean().optional().describe("Return at once, with a file of its output to Read."),
  });
  return alias<z.infer<typeof parameters>>(target, {
    name: "Bash",
    description:
      "Run a bash command. The working directory lasts from call to call; variables do not. Long output keeps its head and tail.",
    parameters,
    aliases: { dangerously_disable_sandbox: onlyIf(false) },
    map: ({ command, timeout, run_in_background: background }) => ({
      command,
      timeout: timeout ?? (background ? undefined : COMMAND_TIMEOUT_MS),
      background,
      keep: "directory",
    }),
    render: (data) =>
      data.status === "running" && data.log_path
        ? `Started in the background. Its output goes to ${data.log_path}: Read that file.`
        : target.render(data),
  });
}

function glob(): AnyTool {
  const target = new GlobSearch();
  const { pattern, path, offset, include_ignored } = target.definition.parameters.shape;
  return alias(target, {
    name: "Glob",
    parameters: z.object({ pattern, path, offset: unlisted(offset), include_ignored: unlisted(include_ignored) }),
    map: (args) => args,
  });
}

function grep(): AnyTool {
  const target = new GrepSearch();
  const { pattern, path, multiline, offset, include_ignored, literal } = target.definition.parameters.shape;
  const lines = (where: string) => z.int().min(0).max(100).optional().describe(`Lines ${where} a match.`);
  const parameters = z.object({
    pattern,
    path,
    glob: z.string().optional().describe("Such as *.{ts,tsx}."),
    type: z.string().optional().describe("A file type, such as js, py or rust, in place of glob."),
    output_mode: z.enum(["content", "files_with_matches", "count"]).default("files_with_matches"),
    "-A": lines("after"),
    "-B": lines("before"),
    "-C": lines("around"),
    context: lines("around"),
    "-i": z.boolean().optional().describe("Ignore case."),
    "-n": z.boolean().optional().describe("Line numbers, which are always shown."),
    head_limit: z.int().min(0).optional().describe(`Most results; ${MATCHES_SHOWN} by default, 0 for all that fit.`),
    offset,
    multiline,
    include_ignored: unlisted(include_ignored),
    literal: unlisted(literal),
  });
  return alias<z.infer<typeof parameters>>(target, {
    name: "Grep",
    parameters,
    commandLine: { flags: { A: "-A", B: "-B", C: "-C", i: "-i", n: "-n" } },
    aliases: { "-o": onlyIf(false) },
    map: ({ output_mode, head_limit = MATCHES_SHOWN, ...args }) => ({
      // The target drops the names that are not its own.
      ...args,
      include: includeOf(args),
      output: output_mode === "files_with_matches" ? "files" : output_mode,
      case_insensitive: args["-i"],
      context: args.context ?? args["-C"],
      before: args["-B"],
      after: args["-A"],
      limit: head_limit || 1_000_000,
    }),
  });
}

function includeOf({ glob, type }: { glob?: string; type?: string }): string | undefined {
  // In ripgrep too, a glob overrides a type.
  if (glob) return joinGlobs(glob);
  const include = type ? globOfType(type) : undefined;
  if (include || !type) return include;
  throw new ToolError("invalid_arguments", `The file type ${type} is not known.`, "Use glob, such as *.ext.");
}
