import path from "node:path";
import { parse } from "jsonc-parser";
import { ancestors, contains, isDirectory, isFile, textOrEmpty } from "../../../../host/paths.js";
import { type CodeError, printedError } from "../../languages/code-error.js";
import type { Checker, CheckerResult, CheckerTask, Output, Runner } from "../checker.js";
import { declaredPackages, inNodeModules, named, usesFramework } from "../locate.js";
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
  includes(task) {
    const configs = withReferences(configOf(task));
    return (other) => configs.has(configOf(other));
  },
  check(task, runner) {
    const configs = withReferences(configOf(task));
    return configs.size > 1 ? buildInCopy(task, [...configs], runner) : checkInPlace(task, runner);
  },
};

export const vueTsc: Checker = {
  ...tsc,
  name: "vue-tsc",
  program: "vue-tsc",
  sources: new RegExp(`${tsc.sources.source}|\\.vue$`),
  mustCover: /\.([cm]?tsx?|vue)$/,
  install: "Install the project's dependencies, or add vue-tsc to them.",
  replaces: tsc,
  applies: (task) => usesFramework(task, "vue"),
};

const configOf = ({ folder }: CheckerTask) => path.join(folder, "tsconfig.json");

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

async function checkInPlace(task: CheckerTask, { run, scratch }: Runner): Promise<CheckerResult> {
  // A composite project may not turn `incremental` off, so its state is sent elsewhere.
  const state = ["--incremental", "--tsBuildInfoFile", path.join(scratch, "state.tsbuildinfo")];
  const output = await run(["-p", ".", "--noEmit", "--emitDeclarationOnly", "false", ...state, ...REPORT]);
  return resultOf(task, output, (file) => path.resolve(task.folder, file));
}

async function buildInCopy(
  task: CheckerTask,
  configs: string[],
  { run, scratch, signal }: Runner,
): Promise<CheckerResult> {
  const top = [...ancestors(task.root)].find((folder) => configs.every((config) => contains(folder, config)));
  const mirror = new Mirror(top ?? task.root, scratch, signal);
  await mirror.make();
  const cwd = mirror.copyOf(task.folder);
  const output = await run(["--build", "--force", ...REPORT], { cwd });
  const restored = { ...output, stdout: mirror.restore(output.stdout) };
  const result = resultOf(task, restored, (file) => mirror.restore(path.resolve(cwd, file)));
  // Older versions skip a project when one that it refers to has errors.
  if (result.empty) for (const error of result.diagnostics) error.blocks = true;
  return result;
}

function resultOf(task: CheckerTask, output: Output, locate: (file: string) => string): CheckerResult {
  const diagnostics: CodeError[] = [];
  const read = new Set<string>();
  for (const text of output.stdout.split("\n")) {
    const [, file, line, column, severity, code, message = ""] = DIAGNOSTIC.exec(text) ?? [];
    const last = diagnostics.at(-1);
    if (code) {
      const at = file ? locate(file) : configOf(task);
      const error = printedError(task.folder, [at, line, column], code, message, severity === "error");
      diagnostics.push({ ...error, blocks: at.endsWith(".json") || SYNTAX_ERROR.test(code) });
    } else if (last && text.startsWith("  ")) last.message += `\n${text}`;
    else if (path.isAbsolute(text)) read.add(path.normalize(text));
  }
  const empty = ![...read].some((file) => isInTarget(file, task));
  // Plain tsc cannot read components, which their own checker is there for.
  const isNoise = ({ code, message }: CodeError) =>
    (empty && NO_INPUTS.test(code)) || (task.checker === tsc && importsComponent(message));
  const real = diagnostics.filter((error) => !isNoise(error));
  const exitCode =
    !empty && diagnostics.length > 0 && real.length === 0 && tsc.errorCodes.includes(output.exitCode)
      ? 0
      : output.exitCode;
  // With no word from it at all, it is broken and not merely idle.
  const isSilent = output.exitCode !== 0 && diagnostics.length === 0;
  const lacksDependencies = real.some(({ message }) => namesAbsentPackage(message, task));
  const result = { diagnostics: real, empty: empty && !isSilent, read, lacksDependencies };
  return { ...result, output: { ...output, exitCode }, note: empty ? undefined : uncheckedTypes(task, read) };
}

/** With some options tsc reads every file and passes, having checked the types of none. */
function uncheckedTypes(task: CheckerTask, read: Set<string>): string | undefined {
  const options = [...withReferences(configOf(task))].map((config) => optionsOf(config));
  if (options.some(({ noCheck }) => noCheck)) return "Types were not checked where noCheck is set.";
  const own = [...read].filter((file) => isInTarget(file, task) && !/\.(json|d\.[cm]?ts)$/.test(file));
  const isAllJavaScript = own.length > 0 && own.every((file) => /\.[cm]?jsx?$/.test(file));
  if (!isAllJavaScript || options.some(({ checkJs }) => checkJs)) return undefined;
  return "checkJs is off, so types were checked only in files with @ts-check.";
}

/** A config's compiler options, over those of the configs that it extends. */
function optionsOf(config: string, extendedBy: string[] = []): Record<string, unknown> {
  const { extends: names, compilerOptions } = parse(textOrEmpty(config)) ?? {};
  const folder = path.dirname(config);
  const bases = [names].flat().flatMap((name) => {
    if (typeof name !== "string" || extendedBy.includes(config)) return [];
    const starts = name.startsWith(".") ? [folder] : [...ancestors(folder)].map((at) => path.join(at, "node_modules"));
    const spellings = [name, `${name}.json`, `${name}/tsconfig.json`];
    return starts.flatMap((start) => spellings.map((each) => path.resolve(start, each))).find(isFile) ?? [];
  });
  return Object.assign({}, ...bases.map((base) => optionsOf(base, [...extendedBy, config])), compilerOptions);
}

const importsComponent = (message: string) => /^Cannot find module '[^']*\.(vue|svelte)'/.test(message);

function namesAbsentPackage(message: string, task: CheckerTask): boolean {
  const [, name] =
    /^(?:Cannot find module|Cannot find type definition file for|File) '((?:@[^/']+\/)?[^/']+)/.exec(message) ?? [];
  const declared = name ? declaredPackages(task).filter((each) => each === name || each === `@types/${name}`) : [];
  return declared.some(
    (each) => ![...ancestors(task.folder)].some((above) => isDirectory(path.join(above, "node_modules", each))),
  );
}

function isInTarget(file: string, { target, folder }: CheckerTask): boolean {
  const wholeProject = target === folder || path.basename(target) === "tsconfig.json";
  if (!wholeProject) return contains(target, file);
  return !/[\\/]lib(\.[\w.]+)?\.d\.ts$/.test(file) && !path.relative(folder, file).includes("node_modules");
}
