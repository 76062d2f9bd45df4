import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { contains, isDirectory } from "../../../../host/paths.js";
import {
  type CargoEvent,
  type CargoMessage,
  cargoEvents,
  inputsOf,
  readMessage,
  sourcesIn,
} from "../../languages/cargo-messages.js";
import { type CodeError, printedError } from "../../languages/code-error.js";
import type { Checker, CheckerTask } from "../checker.js";
import { named } from "../locate.js";

const env = { RUSTUP_AUTO_INSTALL: "0" };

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
      const events = cargoEvents(output.stdout);
      const diagnostics = events.flatMap(({ message }) => (message && errorOf(message, workspace)) ?? []);
      const empty = output.exitCode === 0 && !wasCompiled(task, events, workspace);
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

function errorOf(message: CargoMessage, workspace: string): CodeError | undefined {
  const { span, code, text } = readMessage(message, (file) => contains(workspace, path.resolve(workspace, file)));
  if (!span || !/^(error|warning)/.test(message.level)) return undefined;
  const isError = message.level !== "warning";
  const error = printedError(workspace, [span.file_name, span.line_start, span.column_start], code, text, isError);
  return { ...error, blocks: isError };
}

/** A file that no `mod` names is never compiled. */
const wasCompiled = ({ target, folder }: CheckerTask, events: CargoEvent[], workspace: string): boolean =>
  target === folder || sourcesIn(inputsOf(events)).some((file) => contains(target, path.resolve(workspace, file)));
