import { type Command, type For, forEachChild, parse, type SyntaxNode } from "unbash";
import { MAX_COMMAND_BYTES } from "../../contract/limits.js";
import { dangerOfInput } from "./code-dangers.js";
import { dangerOf } from "./dangers.js";
import { expandGlob } from "./globs.js";
import { usedAs } from "./named-path.js";
import { pathsOf } from "./operands.js";
import { programName } from "./options.js";
import { isReadOnly, onlyPassesOn } from "./read-only.js";
import { type Position, ScriptAnalysis } from "./script-analysis.js";
import { secretsMatching } from "./secret-patterns.js";
import { changesWhatRuns, plainSpelling, spell } from "./spellings.js";
import { emptiedFile, inputOf, outputOf, redirectedPaths } from "./streams.js";
import { type Argument, expandText, expandWord, isKnown, type Scope, UNKNOWN } from "./words.js";
import { unwrap, type Wrapped } from "./wrappers.js";

const MAX_NESTING = 8;
const MAX_PIPED_NAMES = 1000;
/** How many characters are parsed in all. A long variable or input could be run again and again. */
const TEXT_ALLOWANCE = 3 * MAX_COMMAND_BYTES;
/** How many characters of loop bodies are read again, once for each item. Nested loops would multiply without end. */
const LOOP_ALLOWANCE = 20_000;
/** As a variable, an unknown part is harmless in an argument, and unreadable where a program's name should be. */
const UNKNOWN_VARIABLE = "$!";
const TOO_DEEP = "is nested too deeply to analyse";
const KNOWN_TOO_LATE = "runs text or a program that is known only when it runs";

/** What the wrappers around a command have contributed. */
interface Outer {
  /** The spelling for allow rules, where a wrapper has fixed it. */
  label?: string;
  seen: string[];
}

const OWN_SCOPE = new Set(["Subshell", "Function", "CommandExpansion", "ProcessSubstitution"]);

const SETUP_COMMAND = /^(cd|pushd|popd|set|true|:|export|local|declare|readonly)$/;

/** A bare name, or a path into the system's own folders. */
const INSTALLED_PROGRAM = /^((\/usr|\/usr\/local|\/opt\/homebrew)?\/bin\/)?[^/\\]*$/;

/** These run their command in the same shell, where a `cd` lasts. */
const SAME_SHELL = /^(eval|builtin|command|source|\.)$/;

/** The commands in shell text and the paths that they name, when it is given `stdin`. Nothing is run. */
export function analyse(script: string, scope: Scope, stdin?: string): ScriptAnalysis {
  const found = new ScriptAnalysis(script, stdin);
  new Walker(found).script(script, { scope, input: stdin, depth: 0 });
  return found;
}

class Walker {
  #textAllowance = TEXT_ALLOWANCE;
  #loopAllowance = LOOP_ALLOWANCE;

  constructor(private readonly found: ScriptAnalysis) {}

  script(text: string, at: Position): void {
    try {
      this.#textAllowance -= text.length;
      if (this.#textAllowance < 0) this.found.addUnreadable("is too long to analyse", at);
      else this.#visit(parse(text.replaceAll(UNKNOWN, () => UNKNOWN_VARIABLE)), at);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.found.addUnreadable(TOO_DEEP, at);
    }
  }

  #visit(node: SyntaxNode, at: Position): void {
    const apart = (input = at.input): Position => ({ ...at, input, scope: at.scope.subshell() });
    if (node.type === "Pipeline" && node.commands.length > 1) {
      for (const [index, command] of node.commands.entries()) {
        const feeder = node.commands[index - 1];
        this.#visit(command, apart(feeder && outputOf(feeder, at.scope)));
      }
      return;
    }
    if (node.type === "For") {
      this.#loop(node, at);
      return;
    }
    if (node.type === "Script" && node.errors?.[0])
      this.found.addUnreadable(`cannot be parsed (${node.errors[0].message})`, at);
    if (node.type === "Redirect") this.found.addPaths(redirectedPaths(node, at.scope), [], at);
    let inner = OWN_SCOPE.has(node.type) ? apart() : at;
    if (node.type === "Redirected") inner = { ...at, input: inputOf(node.redirects, at.scope) ?? at.input };
    forEachChild(node, (child) => this.#visit(child, inner));
    if (node.type === "Command") this.#command(node, at);
  }

  /** Reads the body once for each item, while the allowance lasts. */
  #loop({ name, wordlist = [], body }: For, at: Position): void {
    for (const word of wordlist) this.#visit(word, at);
    const items = wordlist.flatMap((word) => expandWord(word, at.scope));
    this.found.addPaths(usedAs("guess", items), [], at);
    const values = this.#loopAllowance > 0 ? items.flatMap((each) => expandGlob(each, at.scope.cwd)) : [];
    for (const value of values.length > 0 ? values : [UNKNOWN]) {
      this.#loopAllowance -= body.end - body.pos + 1;
      const isLast = this.#loopAllowance <= 0;
      at.scope.set(name.value, isLast ? UNKNOWN : value);
      this.#visit(body, at);
      if (isLast) break;
    }
  }

  #command(node: Command, at: Position): void {
    const { scope } = at;
    const assignments = node.prefix.filter((each) => each.type === "Assignment");
    const words = [...(node.name ? [node.name] : []), ...node.args];
    const argv = words.flatMap((word) => (word.type === "Word" ? expandWord(word, scope) : [{ value: word.text }]));
    // `A=1 make` sets A for make alone. `A=1` and `export A=1` set it for what follows.
    const declared = words.filter((word) => word.type === "Assignment");
    for (const { name, value, append } of node.name ? declared : assignments) {
      scope.set(name, value.type === "Word" && !append ? expandText(value, scope) : UNKNOWN);
    }

    const written = [...assignments.filter(({ text }) => changesWhatRuns(text)), ...words]
      .map(({ text }) => text)
      .join(" ");
    const emptied = /^(:|true|cat \/dev\/null|)$/.test(written) && emptiedFile(node.redirects);
    if (emptied) this.found.addCommand({ spellings: [`${written} > ${emptied}`.trim()], danger: "empties a file" }, at);
    if (argv.length === 0) {
      if (written) this.found.addCommand({ spellings: [written] }, at);
      return;
    }
    const altersProgram = [...assignments, ...declared].some(({ text }) => changesWhatRuns(text));
    const outer = { label: altersProgram ? written : undefined, seen: [] };
    this.#run(argv, written, outer, { ...at, input: inputOf(node.redirects, scope) ?? at.input });
  }

  #run(argv: Argument[], written: string, around: Outer, at: Position): void {
    const [program, ...args] = argv;
    if (!program) return;
    // `./env` and `./cd` could be any program, so an allow rule has to name them.
    const outer = INSTALLED_PROGRAM.test(program.value) ? around : { ...around, label: around.label ?? written };
    const name = programName(program);
    const spellings = [...new Set([outer.label ?? written, ...outer.seen, written, plainSpelling(name, args)])];
    if (!isKnown(name) || (program.glob && name !== "[")) {
      // `$PYTHON -V` has a spelling of its own. What `curl … | sh` runs has none.
      if (at.depth === 0) this.found.addCommand({ spellings, danger: KNOWN_TOO_LATE }, at);
      else this.found.addUnreadable(KNOWN_TOO_LATE, at, spellings);
      return;
    }

    const wrapped = unwrap(argv, at.input);
    if (!wrapped) {
      this.found.addPaths(pathsOf(argv), spellings, at);
      const setupOnly = outer.label === undefined && SETUP_COMMAND.test(name);
      const readOnly = outer.label === undefined && isReadOnly(argv);
      this.found.addCommand({ spellings, danger: dangerOf(argv, at.scope.cwd), setupOnly, readOnly }, at);
      const inputDanger = at.input && dangerOfInput(argv, at.input);
      if (inputDanger) this.found.addInput(inputDanger, spellings, at);
      at.scope.follow(name, args);
      return;
    }
    const own = [program, ...(wrapped.own ?? [])];
    this.found.addPaths(pathsOf(own), spellings, at);
    if (wrapped.takesInput && wrapped.commands) {
      const names = (at.input ?? "").split(/\s+/, MAX_PIPED_NAMES).map((value) => ({ value }));
      this.found.addPaths(secretsMatching("pick", names), spellings, at);
    }
    this.found.wrapperMayWrite ||= outer.label !== undefined || !onlyPassesOn(own);
    // Any other wrapper is judged as part of the command that it wraps.
    if (wrapped.role === "separate" || wrapped.script !== undefined) {
      const setupOnly = outer.label === undefined && wrapped.role === "transparent";
      this.found.addCommand({ spellings, danger: dangerOf(own, at.scope.cwd), setupOnly, readOnly: true }, at);
    }
    const scope = SAME_SHELL.test(name) ? at.scope : at.scope.subshell();
    if (at.depth >= MAX_NESTING) this.found.addUnreadable(TOO_DEEP, at, spellings);
    else this.#runWrapped(wrapped, { ...outer, seen: spellings }, written, { ...at, scope });
  }

  #runWrapped(wrapped: Wrapped, outer: Outer, written: string, at: Position): void {
    if (wrapped.directory) at.scope.follow("cd", [{ value: wrapped.directory }]);
    const inner = {
      scope: at.scope,
      input: wrapped.takesInput ? undefined : at.input,
      depth: at.depth + 1,
      remote: at.remote || wrapped.remote,
      fromInput: wrapped.takesInput ? this.found.readsStdin(at) : at.fromInput,
    };
    if (wrapped.script !== undefined) this.script(wrapped.script, inner);
    const fixesLabel = wrapped.role === "prefix" || wrapped.assignments?.some(changesWhatRuns);
    const around =
      wrapped.role === "separate"
        ? { seen: [] }
        : { label: outer.label ?? (fixesLabel ? written : undefined), seen: outer.seen };
    for (const command of wrapped.commands ?? []) this.#run(command, spell(command), around, inner);
  }
}
