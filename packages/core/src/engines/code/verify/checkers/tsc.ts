import path from "node:path";
import { parse } from "jsonc-parser";
import { ancestors, contains, isDirectory, textOrEmpty } from "../../../../host/paths.js";
import type { Checker, Finding, Job, Output, Runner, Verdict } from "../checker.js";
import { inNodeModules, named } from "../locate.js";
import { Mirror } from "../mirror.js";

const REPORT = ["--pretty", "false", "--listFiles", "--locale", "en"];
const DIAGNOSTIC = /^(?:(.+?)\((\d+),(\d+)\): )?(error|warning) (TS\d+): (.*)$/;
const NO_INPUTS = /^TS1800[23]$/;
/** After a syntax error in any file, tsc checks no types. */
const SYNTAX_ERROR = /^TS(1\d{3}|8\d{3}|17\d{3}|2657|2809)$/;
const TYPESCRIPT = /\.[cm]?tsx?$/;

export const tsc: Checker = {
  name: "tsc",
  program: "tsc",
  language: "JavaScript or TypeScript",
  sources: /\.[cm]?[jt]sx?$|[\\/]tsconfig\.json$/,
  mustCover: TYPESCRIPT,
  configs: named("tsconfig.json"),
  install: "Install the project's dependencies, or add typescript to them.",
  errorCodes: [1, 2, 3, 4],
  ownProgram: inNodeModules,
  includes(job) {
    const configs = withReferences(configOf(job));
    return (other) => configs.has(configOf(other));
  },
  check(job, runner) {
    const configs = withReferences(configOf(job));
    return configs.size > 1 ? buildInCopy(job, [...configs], runner) : checkInPlace(job, runner);
  },
};

const configOf = ({ folder }: Job) => path.join(folder, "tsconfig.json");

function withReferences(config: string, found = new Set<string>()): Set<string> {
  if (found.has(config)) return found;
  found.add(config);
  const references: unknown = parse(textOrEmpty(config))?.references;
  for (const reference of Array.isArray(references) ? references : []) {
    if (typeof reference?.path !== "string") continue;
    const target = path.resolve(path.dirname(config), reference.path);
    withReferences(isDirectory(target) ? path.join(target, "tsconfig.json") : target, found);
  }
  return found;
}

async function checkInPlace(job: Job, { run, scratch }: Runner): Promise<Verdict> {
  // A composite project may not turn `incremental` off, so its state is sent elsewhere.
  const state = ["--incremental", "--tsBuildInfoFile", path.join(scratch, "state.tsbuildinfo")];
  const output = await run(["-p", ".", "--noEmit", "--emitDeclarationOnly", "false", ...state, ...REPORT]);
  return verdictOf(job, output, (file) => path.resolve(job.folder, file));
}

async function buildInCopy(job: Job, configs: string[], { run, scratch, signal }: Runner): Promise<Verdict> {
  const top = [...ancestors(job.root)].find((folder) => configs.every((config) => contains(folder, config)));
  const mirror = new Mirror(top ?? job.root, scratch, signal);
  await mirror.make();
  const cwd = mirror.copyOf(job.folder);
  const output = await run(["--build", "--force", ...REPORT], { cwd });
  const restored = { ...output, stdout: mirror.restore(output.stdout) };
  const verdict = verdictOf(job, restored, (file) => mirror.restore(path.resolve(cwd, file)));
  // Older versions skip a project when one that it refers to has errors.
  if (verdict.empty) for (const finding of verdict.findings) finding.blocks = true;
  return verdict;
}

function verdictOf(job: Job, output: Output, locate: (file: string) => string): Verdict {
  const findings: Finding[] = [];
  const read = new Set<string>();
  for (const text of output.stdout.split("\n")) {
    const [, file, line = 1, column = 1, severity, code, message = ""] = DIAGNOSTIC.exec(text) ?? [];
    const last = findings.at(-1);
    if (code) {
      const at = file ? locate(file) : configOf(job);
      findings.push({
        path: at,
        line: Number(line),
        column: Number(column),
        severity: severity === "error" ? "error" : "warning",
        code,
        message,
        blocks: at.endsWith(".json") || SYNTAX_ERROR.test(code),
      });
    } else if (last && text.startsWith("  ")) last.message += `\n${text}`;
    else if (path.isAbsolute(text)) read.add(path.normalize(text));
  }
  const empty = ![...read].some((file) => isInTarget(file, job));
  const real = findings.filter(({ code }) => !NO_INPUTS.test(code));
  // With no word from it at all, it is broken and not merely idle.
  const isSilent = output.exitCode !== 0 && findings.length === 0;
  return { output, findings: empty ? real : findings, empty: empty && !isSilent, read };
}

function isInTarget(file: string, { target, folder }: Job): boolean {
  const wholeProject = target === folder || path.basename(target) === "tsconfig.json";
  if (!wholeProject) return contains(target, file);
  return !/[\\/]lib(\.[\w.]+)?\.d\.ts$/.test(file) && !path.relative(folder, file).includes("node_modules");
}
