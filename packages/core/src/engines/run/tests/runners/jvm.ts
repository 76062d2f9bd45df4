// What Maven and Gradle share: wrappers, the names of tests, and the compilers' errors.
import path from "node:path";
import { isFile, withSlashes } from "../../../../host/paths.js";
import { isExecutable } from "../../../../host/process/find-program.js";
import type { TestRequest } from "../runner.js";
import type { Tally } from "../tally.js";
import { distinct, requireProgram } from "./arguments.js";

export const JVM_SOURCES = /\.(java|kt|groovy|scala)$/;
export const JVM_TESTS = /(^|[\\/])src[\\/]\w*[tT]est\w*[\\/]|Tests?\.(java|kt|groovy|scala)$/;

/** The project's wrapper, which pins the version, else the program on the PATH. */
export function launcher(folder: string, wrapper: string, program: string, env: Record<string, string>): string[] {
  const file = path.join(folder, wrapper);
  if (!isFile(file)) return [requireProgram(program, env)];
  return isExecutable(file) ? [`./${wrapper}`] : ["sh", wrapper];
}

/** A class's pattern with `*` for any text, and perhaps a method's. */
export type TestPattern = [className: string, method?: string];

export function patternsFor({ folder, target, name, only }: TestRequest): TestPattern[] {
  if (only) {
    return distinct(only.map(({ id }) => id)).map((id) => {
      const [, className = id, method] = /^([^#]*)#(?:(\w+)(?:\(.*|\[.*)?$)?/.exec(id) ?? [];
      // A display name, or the name that stands for a class's set-up, selects no method.
      return [className, /^(initializationError|executionError|classMethod)$/.test(method ?? "") ? undefined : method];
    });
  }
  const inSources = /(?:^|\/)src\/\w+\/(?:java|kotlin|groovy|scala)\/(.+)/.exec(
    withSlashes(path.relative(folder, target)),
  )?.[1];
  const dotted = inSources?.replace(JVM_SOURCES, "").replaceAll("/", ".");
  const scope = dotted && (isFile(target) ? dotted : `${dotted}.*`);
  if (!name) return scope ? [[scope]] : [];
  const [, className, method] = /^(.*[A-Z][\w$]*)[.#]([a-z_]\w*)/.exec(name) ?? [];
  if (className) return [[`*${className}`, `${method}*`]];
  if (scope && isFile(target)) return [scope.includes(name) ? [scope] : [scope, `*${name}*`]];
  return [[`${scope ?? "*"}${name}*`], [scope ?? "*", `*${name}*`]];
}

/** Counts the errors of javac and kotlinc among a build's lines. Both build tools print each of them twice. */
export function compilerErrors(tally: Tally): (text: string) => undefined {
  const seen = new Set<string>();
  const error = /^\s*(?:\[ERROR\] |e: )(.+\.(?:java|kt)):\[?(\d+)[,:]\d+\]? (.*)|^\s*(.+\.java):(\d+): error: (.*)/;
  return (text) => {
    const [file, line, message] = error.exec(text)?.slice(1).filter(Boolean) ?? [];
    if (!file || !message || seen.has(text.trim()) || seen.size > 1000) return;
    seen.add(text.trim());
    tally.error({ name: "build", message, frames: [{ file, line: Number(line) }] });
  };
}
