import { homedir, tmpdir } from "node:os";
import path from "node:path";
import type { Word, WordPart } from "unbash";
import { pathInShell } from "../../host/platform/windows-paths.js";

/** Stands for text that is known only when the command runs. No real argument can hold it. */
export const UNKNOWN = "\0";

/** The system opens no longer path. */
export const MAX_PATH_LENGTH = 4096;

const MAX_ALTERNATIVES = 64;
const MAX_VALUE_LENGTH = 1 << 20;

/** What the shell knows at one point of a script. A subshell sees its parent's variables and cannot change them. */
export class Scope {
  readonly #own = new Map<string, string>();

  constructor(
    public cwd: string,
    private readonly inherited: (name: string) => string | undefined,
  ) {}

  get(name: string): string | undefined {
    return name === "PWD" ? this.cwd : (this.#own.get(name) ?? this.inherited(name));
  }

  set(name: string, value: string): void {
    this.#own.set(name, value);
  }

  /** Follows a command that changes the folder. Where the new one cannot be listed, the old one is the best guess. */
  follow(program: string, args: Argument[]): void {
    if (program !== "cd" && program !== "pushd" && program !== "popd") return;
    const target = program === "popd" ? "-" : (args.find(({ value }) => !/^-./.test(value))?.value ?? homedir());
    const next = target === "-" ? (this.get("OLDPWD") ?? UNKNOWN) : target;
    if (!isKnown(next)) return;
    const cwd = pathInShell(this.cwd, next);
    if (cwd.length > MAX_PATH_LENGTH) return;
    this.set("OLDPWD", this.cwd);
    this.cwd = cwd;
  }

  subshell(): Scope {
    return new Scope(this.cwd, (name) => this.get(name));
  }
}

/** An argument as the program will get it, as far as that can be listed. */
export interface Argument {
  value: string;
  /** It holds an unquoted `*`, `?` or `[…]`. */
  glob?: boolean;
}

export const isKnown = (value: string): boolean => !value.includes(UNKNOWN);

/** The arguments that a word becomes: several where braces or an unquoted variable make it so. */
export function expandWord(word: Word, scope: Scope): Argument[] {
  const { parts } = word;
  if (!parts) return [{ value: withHome(word.value, word.text) }];
  const [only] = parts;
  if (parts.length === 1 && only && /Expansion$/.test(only.type) && only.type !== "BraceExpansion") {
    return expandPart(only, scope)
      .split(/\s+/)
      .filter(Boolean)
      .map((value) => ({ value, glob: /[*?]/.test(value) }));
  }
  let values = [""];
  for (const part of parts) {
    const endings = part.type === "BraceExpansion" ? alternatives(part.text) : [expandPart(part, scope)];
    values = values.flatMap((value) => endings.map((ending) => value + ending)).slice(0, MAX_ALTERNATIVES);
  }
  const glob = parts.some(({ type }) => type === "Glob" || type === "ExtendedGlob");
  return values.map((value) => ({ value: withHome(value, word.text), glob }));
}

/** A word where the shell neither splits nor globs, such as an assignment's value. */
export function expandText(word: Pick<Word, "parts" | "text"> & { value?: string }, scope: Scope): string {
  const value = word.parts?.map((part) => expandPart(part, scope)).join("") ?? word.value ?? word.text;
  // `a=$a$a`, repeated, would double without end.
  return value.length > MAX_VALUE_LENGTH ? UNKNOWN : withHome(value, word.text);
}

function withHome(value: string, written: string): string {
  if (!written.startsWith("~")) return value;
  return value.replace(/^~([a-z_][\w-]*)?(?=\/|$)/i, (_, user) =>
    user ? path.join(homedir(), "..", user) : homedir(),
  );
}

function alternatives(braces: string): string[] {
  const inner = braces.slice(1, -1);
  return /[{$`]/.test(inner) ? [UNKNOWN] : inner.replace(/["']/g, "").split(",");
}

function expandPart(part: WordPart, scope: Scope): string {
  switch (part.type) {
    case "DoubleQuoted":
    case "LocaleString":
      return part.parts.map((inner) => expandPart(inner, scope)).join("");
    case "SimpleExpansion":
      return scope.get(part.text.slice(1)) ?? UNKNOWN;
    case "ParameterExpansion": {
      const { parameter, operation, prefix, index } = part;
      if (prefix || index) return UNKNOWN;
      if (operation?.type !== "Default" || operation.operator.endsWith("+"))
        return operation ? UNKNOWN : (scope.get(parameter) ?? UNKNOWN);
      return (
        scope.get(parameter) || (operation.operator.endsWith("?") ? UNKNOWN : expandText(operation.operand, scope))
      );
    }
    case "CommandExpansion":
      return predictOutput(part.text.replace(/^(\$\(|`)\s*|\s*[)`]$/g, ""), scope);
    case "ProcessSubstitution":
      return "/dev/fd/63";
    case "ArithmeticExpansion":
      return "0";
    case "BraceExpansion":
    case "ExtendedGlob":
      return part.text;
    default:
      return part.value;
  }
}

/** The few substitutions that everyday commands use to name a program or a place. */
function predictOutput(command: string, scope: Scope): string {
  if (command === "pwd") return scope.cwd;
  if (/^mktemp( -[dqt]+)*$/.test(command)) return path.join(tmpdir(), "tmp.XXXXXX");
  return /^(?:which|command -v|echo) ([\w./-]+)$/.exec(command)?.[1] ?? UNKNOWN;
}
