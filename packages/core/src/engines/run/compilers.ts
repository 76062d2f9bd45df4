// How each compiled language is built, with the files beside it that belong to the same program.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { ancestors } from "../../host/paths.js";
import { shellQuote } from "../../host/process/quote.js";
import { asArgument, readSource, siblingsOf } from "./source-file.js";

export interface BuildContext {
  compiler: string;
  file: string;
  cwd: string;
  /** The folder for the compiler's own cache. Made when asked for. */
  sharedCache(): string;
  sandboxed: boolean;
}

export interface BuildPlan {
  /** Their paths and contents are part of the cache's key. */
  sources: string[];
  /** Shell text that builds in the folder `build`. */
  compile(build: string): string;
  /** What a finished build has read. Left out if the compiler tracks that itself, and is to run every time. */
  inputs?(build: string): string[];
  /** By default, the file `program` in the build folder. */
  start?(build: string): string[];
}

export const programIn = (build: string): string => path.join(build, "program");
const rulesIn = (build: string) => path.join(build, "inputs.d");

/** The prerequisites in a file of make rules, which is how C compilers and rustc tell what they read. */
function prerequisites(build: string, cwd: string): string[] {
  const rules = readSource(rulesIn(build)).replaceAll("\\\n", " ");
  return [...rules.matchAll(/^[^#\n].*?: (.*)$/gm)]
    .flatMap(([, list]) => list?.match(/(?:\\.|\S)+/g) ?? [])
    .map((name) => path.resolve(cwd, name.replace(/\\([ #])/g, "$1").replaceAll("$$", "$")));
}

export function cFamily(extensions: string[], flags: string[]) {
  return ({ compiler, file, cwd }: BuildContext): BuildPlan => {
    const sources = [file, ...implementationsFor(file, extensions)];
    const command = [compiler, ...flags, ...sources.map((source) => asArgument(source, cwd))];
    return {
      sources,
      compile: (build) =>
        `${shellQuote([...command, "-o", programIn(build), "-lm"])} && ` +
        `${shellQuote([...command, "-w", "-MM"])} > ${shellQuote([rulesIn(build)])}`,
      inputs: (build) => prerequisites(build, cwd),
    };
  };
}

/** `util.c` for each `#include "util.h"` that can be reached from the file, unless it is included or has a `main`. */
function implementationsFor(file: string, extensions: string[]): string[] {
  const reached = new Set([file]);
  const included = new Set([file]);
  for (const current of reached) {
    for (const [, name = ""] of readSource(current).matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)) {
      const header = path.resolve(path.dirname(current), name);
      reached.add(header);
      included.add(header);
      const stem = header.slice(0, header.length - path.extname(header).length);
      const implementation = extensions.map((extension) => stem + extension).find(existsSync);
      if (implementation && !/\b(int|void)\s+main\s*\(/.test(readSource(implementation))) reached.add(implementation);
    }
  }
  return [...reached].filter((each) => !included.has(each));
}

export function rust({ compiler, file, cwd }: BuildContext): BuildPlan {
  const command = [compiler, "--edition=2021", "--crate-name=program", "-Copt-level=1", "-Cdebug-assertions=on"];
  return {
    sources: [file],
    compile: (build) =>
      `${shellQuote([...command, "--emit=link,dep-info", "--out-dir", build, asArgument(file, cwd)])} && ` +
      shellQuote(["mv", `${programIn(build)}.d`, rulesIn(build)]),
    inputs: (build) => prerequisites(build, cwd),
  };
}

export function go({ compiler, file, sharedCache, sandboxed }: BuildContext): BuildPlan {
  const folder = path.dirname(file);
  const peers = siblingsOf(file).filter(
    (other) => !other.endsWith("_test.go") && /^package main\b/m.test(readSource(other)),
  );
  const helpers = peers.filter((other) => !/^func main\(/m.test(readSource(other)));
  const inModule = [...ancestors(folder)].some((above) => existsSync(path.join(above, "go.mod")));
  // As a package where it is one, since Go then picks the files for this platform.
  const isPackage = inModule && helpers.length > 0 && helpers.length === peers.length;
  const targets = isPackage ? ["."] : [file, ...helpers].map((source) => `./${path.basename(source)}`);
  const cache = sandboxed ? [`GOCACHE=${sharedCache()}`] : [];
  return {
    sources: [],
    compile: (build) =>
      `${shellQuote(["cd", folder])} && ` +
      shellQuote([
        "env",
        ...cache,
        `GOTMPDIR=${build}`,
        compiler,
        "build",
        "-buildvcs=false",
        "-o",
        programIn(build),
        ...targets,
      ]),
  };
}

/** Undefined for a file that is not named after its class. Java's own launcher runs those. */
export function java({ compiler, file, cwd }: BuildContext): BuildPlan | undefined {
  const source = readSource(file);
  const name = path.basename(file, ".java");
  const declared = [...source.matchAll(/\b(?:class|enum|record|interface)\s+([\p{L}\d_$]+)/gu)];
  const javac = path.join(path.dirname(compiler), "javac");
  if (!file.endsWith(".java") || !declared.some(([, each]) => each === name) || !existsSync(javac)) return undefined;
  const packageParts = /^[ \t]*package\s+([^\s;]+)\s*;/m.exec(source)?.[1]?.split(".") ?? [];
  const root = path.resolve(path.dirname(file), ...packageParts.map(() => ".."));
  const classesIn = (build: string) => path.join(build, "classes");
  const flags = ["-encoding", "UTF-8", "-proc:none", "-implicit:class", "-sourcepath", root];
  return {
    sources: [file],
    compile: (build) => shellQuote([javac, ...flags, "-d", classesIn(build), asArgument(file, cwd)]),
    inputs: (build) =>
      readdirSync(classesIn(build), { recursive: true, encoding: "utf8" })
        .filter((each) => each.endsWith(".class") && !each.includes("$"))
        .map((each) => path.join(root, each.replace(/\.class$/, ".java")))
        // A class with no file of its name is a second class of some file, or its file has gone: the folder tells.
        .map((each) => (existsSync(each) ? each : path.dirname(each))),
    start: (build) => [compiler, "-cp", classesIn(build), [...packageParts, name].join(".")],
  };
}

/** Undefined for a script with no extension, which `swift` interprets. */
export function swift({ compiler, file, cwd, sharedCache }: BuildContext): BuildPlan | undefined {
  if (!file.endsWith(".swift")) return undefined;
  const siblings = path.basename(file) === "main.swift" ? siblingsOf(file) : [];
  const sources = [file, ...siblings.filter((other) => path.basename(other) !== "Package.swift")];
  const library = /^@main\b/m.test(readSource(file)) ? ["-parse-as-library"] : [];
  const command = [`${compiler}c`, ...library, "-module-name", "Program", "-module-cache-path", sharedCache()];
  return {
    sources,
    compile: (build) =>
      shellQuote([...command, ...sources.map((source) => asArgument(source, cwd)), "-o", programIn(build)]),
    inputs: () => sources,
  };
}
