import path from "node:path";
import { escapeRegex, tail } from "../../../../contract/wording.js";
import { isFile, textOrEmpty } from "../../../../host/paths.js";
import { shellQuote } from "../../../../host/process/quote.js";
import type { Failure } from "../failure.js";
import type { Ecosystem, OutputReader, Runner, TestRequest } from "../runner.js";
import type { Tally } from "../tally.js";
import { asArgument, distinct, requireProgram } from "./arguments.js";

const FRAMING = /^\s*(=== [A-Z]+ |--- (PASS|FAIL|SKIP): )|^(FAIL|PASS|ok)\b|^exit status \d+$/;
const CRASH = /^(panic|fatal error): /m;
const MOST_OUTPUT = 32_000;

interface GoEvent {
  Action: string;
  Package?: string;
  Test?: string;
  Output?: string;
  FailedBuild?: string;
}

interface PackageState {
  /** What each unfinished test has printed. The package's own is under "". */
  output: Map<string, string>;
  /** Tests with a failed subtest. */
  parents: Set<string>;
  /** Failed with nothing printed: a panic is printed only later, under another test. */
  silent: string[];
  crash?: string;
  passed: number;
  failed: number;
}

/** Reads the events of `go test -json`. */
class GoReader implements OutputReader {
  readonly #packages = new Map<string, PackageState>();
  readonly #module: string;
  #buildErrors = 0;

  constructor(
    private readonly folder: string,
    private readonly tally: Tally,
  ) {
    this.#module = /^module\s+"?([^\s"]+)/m.exec(textOrEmpty(path.join(folder, "go.mod")))?.[1] ?? "";
  }

  line(text: string): string | undefined {
    const event = parseEvent(text);
    // Before Go 1.24, the compiler's errors are plain text.
    if (!event || event.Action === "build-output") this.#buildLine(event?.Output ?? text);
    else if (event.Package) this.#take(event, event.Package);
    return event && (event.Output ?? "");
  }

  end(): void {
    this.tally.finished = this.#packages.size === 0;
  }

  #buildLine(text: string): void {
    const [, file, line, message] = /^(?:vet: )?(.+?\.go):(\d+):(?:\d+:)? (.*)/.exec(text) ?? [];
    if (!file || !message) return;
    this.#buildErrors++;
    this.tally.error({ name: "build", message, frames: [{ file, line: Number(line) }], unquoted: true });
  }

  #take({ Action, Test = "", Output = "", FailedBuild }: GoEvent, name: string): void {
    const { tally } = this;
    const state = this.#packages.get(name) ?? {
      output: new Map(),
      parents: new Set(),
      silent: [],
      passed: 0,
      failed: 0,
    };
    this.#packages.set(name, state);
    const printed: string = state.output.get(Test) ?? "";
    if (Action === "run") {
      state.output.set(Test, "");
      tally.start(Test);
    } else if (Action === "output" && !FRAMING.test(Output)) {
      // A crash says what happened first, and a test last.
      if (printed.length < MOST_OUTPUT) state.output.set(Test, printed + Output);
      else if (!CRASH.test(printed)) state.output.set(Test, tail(printed, MOST_OUTPUT / 2) + Output);
    }
    if (!["pass", "fail", "skip"].includes(Action)) return;
    state.output.delete(Test);
    tally.running.delete(Test);
    if (!Test) this.#endPackage(name, state, printed, Action === "fail" && !(FailedBuild && this.#buildErrors > 0));
    else if (Action === "skip") tally.skipped++;
    else if (Action === "fail") this.#fail(name, state, Test, printed);
    else {
      tally.passed++;
      state.passed++;
    }
  }

  #fail(name: string, state: PackageState, test: string, printed: string): void {
    state.failed++;
    state.parents.add(test.slice(0, Math.max(0, test.lastIndexOf("/"))));
    if (CRASH.test(printed)) state.crash = printed;
    const derived = state.parents.delete(test) && (!printed.trim() || (CRASH.test(printed) && state.silent.length > 0));
    if (!derived && !printed.trim() && state.silent.length < 100) state.silent.push(test);
    else this.tally.fail({ ...this.#describe(name, test, printed), derived });
  }

  #endPackage(name: string, state: PackageState, printed: string, failed: boolean): void {
    const { tally } = this;
    this.#packages.delete(name);
    const unfinished = failed ? [...state.output].filter(([test]) => !test.startsWith("Benchmark")) : [];
    const crash = state.crash ?? [printed, ...state.output.values()].find((text) => CRASH.test(text));
    for (const test of state.silent)
      tally.fail(this.#describe(name, test, test === state.silent.at(-1) ? (crash ?? "") : ""));
    for (const [test, text] of unfinished) {
      tally.running.delete(test);
      tally.error(this.#describe(name, test, crash ?? `${text}The process ended before this test did.`));
    }
    if (crash || unfinished.length > 0) {
      tally.cutShort = true;
      tally.note(`The crash ended ${name}: its later tests did not run.`);
    }
    if (failed && state.failed + unfinished.length === 0) {
      tally.error({ ...this.#describe(name, name, printed || "The package failed outside any test."), id: undefined });
    }
    // A parent passes even if the filter left it no subtest.
    if (printed.includes("testing: warning: no tests to run")) tally.passed -= state.passed;
  }

  #describe(name: string, test: string, printed: string): Failure {
    const file = name.startsWith(this.#module) ? path.join(this.folder, name.slice(this.#module.length)) : this.folder;
    const crashAt = printed.search(CRASH);
    if (crashAt >= 0) {
      const [message = ""] = printed.slice(crashAt).split(/\n\ngoroutine |\n\[signal /);
      const stack = [...printed.slice(crashAt).matchAll(/^\t(.+\.go):(\d+)/gm)];
      const frames = stack.map(([, source = "", line]) => ({ file: source, line: Number(line) }));
      return { name: test, id: test, file, message: message.replace(/ \[recovered.*(\n\tpanic: .*)?/, ""), frames };
    }
    // t.Log and t.Error print alike, and what failed the test tends to come last.
    const [prefix = "", source, line] = [...printed.matchAll(/^ +(\S.*?\.go):(\d+): ?/gm)].at(-1) ?? [];
    const frames = source ? [{ file: path.resolve(file, source), line: Number(line) }] : [];
    const message = (prefix ? printed.replaceAll(prefix, "") : printed).replace(/^ {4,8}/gm, "");
    return { name: test, id: test, file, message, frames, unquoted: true };
  }
}

function parseEvent(text: string): GoEvent | undefined {
  try {
    return text.startsWith('{"') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function pattern({ target, name, only }: TestRequest): string | undefined {
  // Go writes a subtest's spaces as underscores, and matches each level by itself.
  if (name && !only) return escapeRegex(name.replaceAll(" ", "_"));
  const declared = target.endsWith("_test.go")
    ? textOrEmpty(target).match(/(?<=^func )(Test|Example|Fuzz)[^\s(]*/gm)
    : null;
  const tests = only ? distinct(only.map(({ id }) => id.split("/")[0])) : declared;
  return tests ? `^(${tests.map(escapeRegex).join("|")})$` : undefined;
}

const goTest: Runner = {
  name: "go test",
  plan(request) {
    const { folder, target, only, args, env } = request;
    const all = isFile(target) ? asArgument(folder, path.dirname(target)) : `${asArgument(folder, target)}/...`;
    const packages = only ? distinct(only.map(({ file = folder }) => asArgument(folder, file))) : [all];
    const run = pattern(request);
    const words = [...packages, ...(run ? [`-run=${run}`] : []), ...args];
    requireProgram("go", env);
    return {
      // Go's cache of results does not know of the programs and services that a test uses.
      command: (scratch) => shellQuote(["go", "test", ...(scratch ? ["-json", "-count=1"] : []), ...words]),
      reader: (tally) => new GoReader(folder, tally),
    };
  },
};

export const go: Ecosystem = {
  lookedFor: "go.mod",
  sources: /\.go$/,
  tests: /_test\.go$/,
  detect: (folder) => (isFile(path.join(folder, "go.mod")) ? goTest : undefined),
};
