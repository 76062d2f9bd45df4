import path from "node:path";
import { tail } from "../../../../contract/wording.js";
import { below, isFile, textOrEmpty, withSlashes } from "../../../../host/paths.js";
import { shellQuote } from "../../../../host/process/quote.js";
import type { StreamName } from "../../command.js";
import type { Failure } from "../failure.js";
import type { Ecosystem, OutputReader, Runner, TestRequest } from "../runner.js";
import type { Tally } from "../tally.js";
import { distinct, requireProgram } from "./arguments.js";

const DOC_TEST = /^(.+?) - (.*?) ?\(line (\d+)\)/;
const MOST_OUTPUT = 16_000;
const MOST_PENDING = 10_000;

/** One test program's results so far. */
interface Suite {
  passed: number;
  skipped: number;
  failed: number;
  /** Failed tests whose output has not been printed yet. */
  pending: Set<string>;
}

/** Stable Rust has no report for machines, so this reads libtest's text, and holds it to each program's own totals. */
class CargoReader implements OutputReader {
  #suite?: Suite;
  #block?: { name: string; text: string };
  #diagnostic?: string;
  #lastWords = "";

  constructor(private readonly tally: Tally) {}

  line(text: string, stream: StreamName): undefined {
    if (stream === "stderr") this.#errorLine(text);
    else this.#outputLine(text);
  }

  end(): void {
    this.#errorLine("");
    this.#abandonSuite();
    this.tally.finished = true;
  }

  #outputLine(text: string): void {
    const { tally } = this;
    if (!this.#block && /^running \d+ tests?$/.test(text)) {
      this.#abandonSuite();
      this.#suite = { passed: 0, skipped: 0, failed: 0, pending: new Set() };
    }
    const suite = this.#suite;
    if (!suite) return;
    const heading = /^---- (.+) stdout ----$/.exec(text)?.[1];
    if (heading || text === "failures:" || text === "successes:") {
      this.#endBlock(suite);
      if (heading) this.#block = { name: heading, text: "" };
    } else if (this.#block) this.#block.text = `${tail(this.#block.text, MOST_OUTPUT)}${text}\n`;
    else if (text.startsWith("test result: ")) this.#endSuite(suite, text);
    else {
      const slow = /^test (.+) has been running for over/.exec(text)?.[1];
      if (slow) tally.start(slow);
      const [, name = "", result] =
        /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. (ok|FAILED|ignored)/.exec(text) ?? [];
      tally.running.delete(name);
      if (result === "FAILED" && suite.pending.size < MOST_PENDING) suite.pending.add(name);
      if (result !== "ok" && result !== "ignored") return;
      const kind = result === "ok" ? "passed" : "skipped";
      suite[kind]++;
      tally[kind]++;
    }
  }

  #endBlock(suite: Suite): void {
    const block = this.#block;
    this.#block = undefined;
    // With --show-output, tests that passed have blocks too.
    if (!block || !(suite.pending.delete(block.name) || /panicked at|^Error: /m.test(block.text))) return;
    suite.failed++;
    this.tally.fail(describe(block.name, block.text));
  }

  #endSuite(suite: Suite, totals: string): void {
    const { tally } = this;
    const [passed = 0, failed = 0, skipped = 0] = totals.match(/\d+/g)?.map(Number) ?? [];
    tally.passed += passed - suite.passed;
    tally.skipped += skipped - suite.skipped;
    const names = [...suite.pending];
    for (let index = 0; index < failed - suite.failed; index++) {
      tally.fail({
        name: names[index] ?? "a test",
        id: names[index],
        message: "Its output was not captured: see the log.",
      });
    }
    this.#suite = undefined;
  }

  #abandonSuite(): void {
    const suite = this.#suite;
    if (!suite) return;
    this.#endBlock(suite);
    for (const name of suite.pending)
      this.tally.fail({ name, id: name, message: "The program ended before it said why." });
    this.tally.error({ name: "a test program", message: `It ended before its tests did.\n${this.#lastWords}` });
    this.#suite = undefined;
  }

  #errorLine(text: string): void {
    const ending =
      /has overflowed its stack|^fatal runtime error|^memory allocation|\((signal|exit status): .*\)$/.exec(text);
    if (ending) this.#lastWords = tail(`${this.#lastWords}${ending[1] ? ending[0] : text}\n`, 500);
    if (this.#diagnostic !== undefined && text !== "" && !/^(error|warning)\b/.test(text)) {
      if (this.#diagnostic.length < MOST_OUTPUT) this.#diagnostic += `\n${text}`;
      return;
    }
    const [arrow, file, line] = /\n *--> (.+):(\d+):\d+/.exec(this.#diagnostic ?? "") ?? [];
    if (arrow && file) {
      const message = (this.#diagnostic ?? "").replace(arrow, "").replace(/\n *\|$/gm, "");
      this.tally.error({ name: "build", message, frames: [{ file, line: Number(line) }], unquoted: true });
    }
    this.#diagnostic = /^error\b/.test(text) ? text : undefined;
  }
}

function describe(name: string, output: string): Failure {
  const panics = [...output.matchAll(/^thread '.*panicked at (.+):(\d+):\d+:$/gm)];
  const [first] = panics;
  const stack = [...output.matchAll(/^ +at (.+):(\d+):\d+$/gm)];
  const frames = [...panics, ...stack].map(([, file = "", line]) => ({ file, line: Number(line) }));
  const [, file, , line] = DOC_TEST.exec(name) ?? [];
  // A doc test's own panic gives a line of the program that was made from it.
  if (file)
    frames.splice(0, frames.length, ...frames.filter((frame) => frame.file !== file), { file, line: Number(line) });
  const message = (first ? output.slice(first.index + first[0].length) : output)
    .replace(/^stack backtrace:\n(^ .*\n)*/gm, "")
    .replace(/^note: (run with `RUST_BACKTRACE|Some details are omitted).*$/gm, "");
  return { name, id: name, message, frames, unquoted: Boolean(file) };
}

/** Cargo's flags and libtest's filters for a path. Where cargo has no word for the path, its whole crate runs. */
function narrow({ folder, target }: TestRequest): { flags: string[]; filter?: string } {
  const [first, ...rest] = withSlashes(below(folder, target)).replace(/\.rs$/, "").split("/");
  const [program] = rest;
  if (first === "tests" && !program) return { flags: ["--test=*"] };
  const isProgram = [`${program}.rs`, `${program}/main.rs`].some((name) => isFile(path.join(folder, "tests", name)));
  if (first === "tests" && isProgram) return { flags: [`--test=${program}`] };
  const isModule = first === "src" && !["lib", "main", "bin"].includes(program ?? "lib");
  const filter = `${rest.filter((name) => name !== "mod").join("::")}::`;
  return { flags: [], filter: isModule && /#\[(\w+::)?test\b/.test(textOrEmpty(target)) ? filter : undefined };
}

/** In a workspace whose root is a package too, cargo by itself tests just that package. */
function leavesOutMembers({ folder, target, args }: TestRequest): boolean {
  const manifest = textOrEmpty(path.join(folder, "Cargo.toml"));
  const isRootPackage = /^\s*\[workspace[\].]/m.test(manifest) && /^\s*\[package\]/m.test(manifest);
  const isChosen =
    /^\s*default-members\b/m.test(manifest) || args.some((word) => /^(-p|--package|--workspace|--all$)/.test(word));
  return target === folder && isRootPackage && !isChosen;
}

const cargoTest: Runner = {
  name: "cargo test",
  plan(request) {
    const { name, only, args, env } = request;
    const { flags, filter } = narrow(request);
    // rustdoc splits a filter at its spaces, so a doc test is named by its item.
    const again = only?.map(({ id }) => (DOC_TEST.exec(id) ? DOC_TEST.exec(id)?.[2] || DOC_TEST.exec(id)?.[1] : id));
    const exact = only && !only.some(({ id }) => DOC_TEST.test(id)) ? ["--exact"] : [];
    const filters = distinct(again ?? [name ?? filter]);
    const split = args.includes("--") ? args.indexOf("--") : args.length;
    const guard = filters.some((each) => each.startsWith("-")) ? ["--"] : [];
    const forTests = [...args.slice(split + 1), ...exact, ...guard, ...filters];
    const keepGoing = args.includes("--no-fail-fast") ? [] : ["--no-fail-fast"];
    const members = leavesOutMembers(request) ? ["--workspace"] : [];
    const words = [...members, ...flags, ...args.slice(0, split), ...(forTests.length > 0 ? ["--", ...forTests] : [])];
    requireProgram("cargo", env);
    return {
      command: (scratch) => shellQuote(["cargo", "test", ...(scratch ? keepGoing : []), ...words]),
      reader: (tally) => new CargoReader(tally),
    };
  },
};

export const rust: Ecosystem = {
  lookedFor: "Cargo.toml",
  sources: /\.rs$/,
  tests: /\.rs$/,
  detect: (folder) => (isFile(path.join(folder, "Cargo.toml")) ? cargoTest : undefined),
};
