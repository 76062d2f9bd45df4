import { homedir } from "node:os";
import path from "node:path";
import { type Command, forEachChild, parse, type SyntaxNode } from "unbash";
import { shellQuote } from "../../host/process/quote.js";
import { dangerOf } from "./dangers.js";
import { GIT_VALUED_OPTIONS } from "./git-dangers.js";
import { type NamedPath, pathsOf } from "./operands.js";
import { programName, readOptions } from "./options.js";
import { emptiedFile, inputOf, outputOf, redirectedPaths } from "./streams.js";
import { type Argument, expandText, expandWord, isKnown, type Scope, UNKNOWN } from "./words.js";
import { unwrap, type Wrapped } from "./wrappers.js";

const MAX_NESTING = 8;
const UNKNOWN_VARIABLE = "$!";

export interface FoundCommand {
  /** What an allow rule has to match, then other spellings that a deny rule sees through. */
  spellings: string[];
  /** Why it is destructive, or cannot be analysed. */
  danger?: string;
  /** It only sets the stage for other commands, like `cd`. */
  scaffolding?: boolean;
}

export interface FoundPath extends NamedPath {
  cwd: string;
  /** The command that names it. */
  spellings: string[];
}

export interface Analysis {
  commands: FoundCommand[];
  paths: FoundPath[];
}

/** Where in a script a command stands. */
interface Position {
  scope: Scope;
  /** What it reads on standard input, if it is given any. */
  input?: string;
  depth: number;
  remote?: boolean;
}

/** What the wrappers around a command have contributed. */
interface Outer {
  /** The spelling for allow rules, where a wrapper has fixed it. */
  label?: string;
  seen: string[];
}

const OWN_SCOPE = new Set(["Subshell", "Function", "CommandExpansion", "ProcessSubstitution"]);

const SCAFFOLDING = /^(cd|pushd|popd|set|true|:|export|local|declare|readonly)$/;

/** With one of these set, an allowed command could run other code than its name says. */
const STEERING_VARIABLE =
  /^(PATH|IFS|ENV|BASH_ENV|LD_\w+|DYLD_\w+|GIT_\w+|\w*PAGER|\w*EDITOR|NODE_OPTIONS|PYTHON(STARTUP|HOME)|PERL5OPT|RUBYOPT|npm_config_\w+)\+?=/i;

/** The commands in shell text and the paths that they name. Nothing is run. */
export function analyse(script: string, scope: Scope): Analysis {
  const walker = new Walker();
  walker.script(script, { scope, depth: 0 });
  return walker;
}

class Walker implements Analysis {
  readonly commands: FoundCommand[] = [];
  readonly paths: FoundPath[] = [];

  script(text: string, at: Position): void {
    const unreadable = (danger: string) => this.commands.push({ spellings: [readable(text)], danger });
    if (at.depth > MAX_NESTING) return void unreadable("is nested too deeply to analyse");
    try {
      // As a variable, an unknown part is harmless in an argument, and unreadable where a program's name should be.
      this.#visit(parse(text.replaceAll(UNKNOWN, () => UNKNOWN_VARIABLE)), at, unreadable);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      unreadable("is nested too deeply to analyse");
    }
  }

  #visit(node: SyntaxNode, at: Position, unreadable: (danger: string) => void): void {
    const apart = (input = at.input): Position => ({ ...at, input, scope: at.scope.subshell() });
    if (node.type === "Pipeline" && node.commands.length > 1) {
      for (const [index, command] of node.commands.entries()) {
        const feeder = node.commands[index - 1];
        this.#visit(command, apart(feeder && outputOf(feeder, at.scope)), unreadable);
      }
      return;
    }
    if (node.type === "Script" && node.errors?.[0]) unreadable(`cannot be parsed (${node.errors[0].message})`);
    if (node.type === "Redirect") this.#name(redirectedPaths(node, at.scope), [], at);
    if (node.type === "For") {
      const items = (node.wordlist ?? []).flatMap((word) => expandWord(word, at.scope));
      this.#name(
        items.map((each) => ({ ...each, use: "guess" })),
        [],
        at,
      );
      at.scope.set(node.name.value, UNKNOWN);
    }
    const inner = OWN_SCOPE.has(node.type) ? apart() : at;
    forEachChild(node, (child) => this.#visit(child, inner, unreadable));
    if (node.type === "Command") this.#command(node, at);
  }

  #command(node: Command, at: Position): void {
    const { scope } = at;
    const assignments = node.prefix.filter((each) => each.type === "Assignment");
    const words = [...(node.name ? [node.name] : []), ...node.args];
    const argv = words.flatMap((word) => (word.type === "Word" ? expandWord(word, scope) : [{ value: word.text }]));
    const declared = words.filter((word) => word.type === "Assignment");
    for (const { name, value, append } of node.name ? declared : assignments) {
      scope.set(name, value.type === "Word" && !append ? expandText(value, scope) : UNKNOWN);
    }

    const written = [...assignments.filter(({ text }) => STEERING_VARIABLE.test(text)), ...words]
      .map(({ text }) => text)
      .join(" ");
    const emptied = /^(:|true|cat \/dev\/null|)$/.test(written) && emptiedFile(node.redirects);
    if (emptied) this.commands.push({ spellings: [`${written} > ${emptied}`.trim()], danger: "empties a file" });
    if (argv.length === 0) {
      if (written) this.commands.push({ spellings: [written] });
      return;
    }
    const steered = [...assignments, ...declared].some(({ text }) => STEERING_VARIABLE.test(text));
    const outer = { label: steered ? written : undefined, seen: [] };
    this.#run(argv, written, outer, { ...at, input: inputOf(node.redirects, scope) ?? at.input });
  }

  #run(argv: Argument[], written: string, outer: Outer, at: Position): void {
    const [program, ...args] = argv;
    if (!program) return;
    const name = programName(program);
    // Without git's own options, so that a rule on `git push` also holds for `git -C . push`.
    const plainArgs = name === "git" ? readOptions(args, GIT_VALUED_OPTIONS, true).operands : args;
    const plain = readable([name, ...plainArgs.map(({ value }) => value)].join(" "));
    const spellings = [...new Set([outer.label ?? written, ...outer.seen, written, plain])];
    if (!isKnown(name) || (program.glob && name !== "[") || at.depth > MAX_NESTING) {
      return void this.commands.push({ spellings, danger: "runs text or a program that is known only when it runs" });
    }

    const wrapped = unwrap(argv, at.input);
    const own = wrapped ? [program, ...(wrapped.own ?? [])] : argv;
    this.#name(pathsOf(own), spellings, at);
    if (!wrapped || wrapped.role === "separate" || wrapped.script !== undefined) {
      const scaffolding =
        outer.label === undefined && (wrapped ? wrapped.role === "transparent" : SCAFFOLDING.test(name));
      this.commands.push({ spellings, danger: dangerOf(own, at.input, at.scope.cwd), scaffolding });
    }
    if (wrapped) this.#runWrapped(name, wrapped, { ...outer, seen: spellings }, written, at);
    else changeDirectory(name, args, at.scope);
  }

  #runWrapped(name: string, wrapped: Wrapped, outer: Outer, written: string, at: Position): void {
    const scope = name === "eval" || name === "builtin" || name === "command" ? at.scope : at.scope.subshell();
    if (wrapped.directory) changeDirectory("cd", [{ value: wrapped.directory }], scope);
    const inner = {
      scope,
      input: wrapped.role === "separate" ? undefined : at.input,
      depth: at.depth + 1,
      remote: at.remote || wrapped.remote,
    };
    if (wrapped.script !== undefined) this.script(wrapped.script, inner);
    const fixesLabel = wrapped.role === "prefix" || wrapped.assignments?.some((text) => STEERING_VARIABLE.test(text));
    const around =
      wrapped.role === "separate"
        ? { seen: [] }
        : { label: outer.label ?? (fixesLabel ? written : undefined), seen: outer.seen };
    for (const command of wrapped.commands ?? []) this.#run(command, spell(command), around, inner);
  }

  #name(paths: NamedPath[], spellings: string[], { scope, remote }: Position): void {
    for (const named of paths) {
      if (!remote) this.paths.push({ ...named, cwd: scope.cwd, spellings });
      else if (named.use === "delete") this.paths.push({ use: "delete", value: UNKNOWN, cwd: scope.cwd, spellings });
    }
  }
}

const readable = (text: string) => text.replaceAll(UNKNOWN, "…");

const spell = (argv: Argument[]) =>
  argv.map(({ value, glob }) => (glob || !isKnown(value) ? readable(value) : shellQuote([value]))).join(" ");

function changeDirectory(name: string, args: Argument[], scope: Scope): void {
  if (name !== "cd" && name !== "pushd" && name !== "popd") return;
  const target = name === "popd" ? "-" : (args.find(({ value }) => !/^-./.test(value))?.value ?? homedir());
  const next = target === "-" ? (scope.get("OLDPWD") ?? UNKNOWN) : target;
  if (!isKnown(next)) return;
  scope.set("OLDPWD", scope.cwd);
  scope.cwd = path.resolve(scope.cwd, next);
}
