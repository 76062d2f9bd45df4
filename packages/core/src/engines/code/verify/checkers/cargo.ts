import { existsSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import path from "node:path";
import { contains, isDirectory } from "../../../../host/paths.js";
import { type CodeError, printedError } from "../../languages/code-error.js";
import type { Checker, CheckerTask } from "../checker.js";
import { named } from "../locate.js";

const env = { RUSTUP_AUTO_INSTALL: "0" };

interface Span {
  file_name: string;
  line_start: number;
  column_start: number;
  is_primary: boolean;
  label: string | null;
  expansion: { span: Span } | null;
}

interface Message {
  level: string;
  message: string;
  code: { code: string } | null;
  spans: Span[];
}

interface Event {
  message?: Message;
  filenames?: string[];
}

export const cargoCheck: Checker = {
  name: "cargo check",
  program: "cargo",
  language: "Rust",
  sources: /\.rs$/,
  mustCover: /\.rs$/,
  configs: named("Cargo.toml"),
  install: "Install Rust and put cargo on the PATH.",
  errorCodes: [101],
  async check(task, { run, scratch }) {
    const located = await run(["locate-project", "--workspace", "--message-format=plain"], { env });
    if (located.exitCode !== 0) return { output: located, diagnostics: [] };
    const workspace = path.dirname(located.stdout.trimEnd());
    const lock = path.join(workspace, "Cargo.lock");
    const hasLock = existsSync(lock);
    // A target folder that is there already makes the check quick. None is made.
    const target = isDirectory(path.join(workspace, "target")) ? [] : ["--target-dir", scratch];
    const options = ["--offline", "--quiet", "--message-format=json", ...target, ...(hasLock ? ["--locked"] : [])];
    const check = async (...targets: string[]) => {
      const output = await run(["check", ...targets, ...options], { env });
      const events = output.stdout
        .split("\n")
        .flatMap((line): Event[] => (line.startsWith('{"') ? [JSON.parse(line)] : []));
      const diagnostics = events.flatMap(({ message }) => (message && errorOf(message, workspace)) ?? []);
      const empty = output.exitCode === 0 && !(await wasCompiled(task, events, workspace));
      return {
        output,
        diagnostics,
        empty,
        lacksDependencies: /offline/.test(output.stderr) && diagnostics.length === 0,
      };
    };
    try {
      const all = await check("--all-targets");
      if (!all.diagnostics.some(isNightlyBench)) return all;
      const note = "Its benchmarks need nightly Rust, and were left out.";
      return { ...(await check("--bins", "--tests", "--examples")), note };
    } finally {
      if (!hasLock) await rm(lock, { force: true });
    }
  },
};

const isNightlyBench = ({ code, path }: CodeError) => code === "E0554" && /[\\/]benches[\\/]/.test(path);

function errorOf({ level, message, code, spans }: Message, workspace: string): CodeError | undefined {
  const primary = spans.find(({ is_primary }) => is_primary);
  if (!primary || !/^(error|warning)/.test(level)) return undefined;
  let span = primary;
  // From inside somebody else's macro, out to where it is used.
  while (span.expansion && !contains(workspace, path.resolve(workspace, span.file_name))) span = span.expansion.span;
  const isError = level !== "warning";
  const text = primary.label ? `${message}: ${primary.label}` : message;
  const { file_name, line_start, column_start } = span;
  const error = printedError(workspace, [file_name, line_start, column_start], code?.code ?? "rustc", text, isError);
  return { ...error, blocks: isError };
}

/** A file that no `mod` names is never compiled. Each artifact has a .d file that lists its sources. */
async function wasCompiled({ target, folder }: CheckerTask, events: Event[], workspace: string): Promise<boolean> {
  if (target === folder) return true;
  const artifacts = events.flatMap(({ filenames = [] }) => filenames);
  const hashes = new Set(artifacts.flatMap((file) => file.match(/-[\da-f]{16}\b/g) ?? []));
  for (const home of new Set(artifacts.map((file) => path.dirname(file)))) {
    for (const name of await readdir(home)) {
      if (!name.endsWith(".d") || !hashes.has(name.slice(-19, -2))) continue;
      const sources = (await readFile(path.join(home, name), "utf8")).match(/^.+(?=:$)/gm) ?? [];
      if (sources.some((file) => contains(target, path.resolve(workspace, file.replaceAll("\\ ", " "))))) return true;
    }
  }
  return false;
}
