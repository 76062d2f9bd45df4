import { shellQuote } from "../../host/process/quote.js";
import type { NamedPath } from "./named-path.js";
import { readable } from "./spellings.js";
import { type Scope, UNKNOWN } from "./words.js";

export interface FoundCommand {
  /** What an allow rule has to match, then other spellings that a deny rule sees through. */
  spellings: string[];
  /** Why it is destructive, or cannot be analysed. */
  danger?: string;
  /** It only prepares for other commands, like `cd`. */
  setupOnly?: boolean;
  /** It is sure to change no file, its redirections aside. */
  readOnly?: boolean;
  /** It stands for the whole text, of which some part could not be read. */
  unreadable?: boolean;
  /** It came by the call's standard input. */
  fromInput?: boolean;
}

export interface FoundPath extends NamedPath {
  cwd: string;
  /** The command that names it. */
  spellings: string[];
  fromInput?: boolean;
}

/** Where in a script a command stands. */
export interface Position {
  scope: Scope;
  /** What it reads on standard input, if it is given any. */
  input?: string;
  depth: number;
  /** It runs on another machine or in a container. */
  remote?: boolean;
  fromInput?: boolean;
}

/** What has been found in `text`, a command that is given `stdin`. */
export class ScriptAnalysis {
  readonly commands: FoundCommand[] = [];
  readonly paths: FoundPath[] = [];
  /** A wrapper that is no command of its own, such as `time -o file`, may change files. */
  wrapperMayWrite = false;

  constructor(
    private readonly text: string,
    private readonly stdin: string | undefined,
  ) {}

  addCommand(command: FoundCommand, { fromInput }: Position): void {
    this.commands.push({ ...command, fromInput });
  }

  addPaths(paths: NamedPath[], spellings: string[], { scope: { cwd }, remote, fromInput }: Position): void {
    for (const named of paths) {
      if (!remote) this.paths.push({ ...named, cwd, spellings, fromInput });
      else if (named.use === "delete") this.paths.push({ use: "delete", value: UNKNOWN, cwd, spellings, fromInput });
    }
  }

  /** Dangerous input is a command of its own, so that permission to run `psql` does not cover all that it may be sent. */
  addInput(danger: string, spellings: string[], at: Position): void {
    const { input = UNKNOWN } = at;
    const fed = spellings.map((each) => `${each} <<< ${shellQuote([readable(input)])}`);
    if (input === UNKNOWN) this.addUnreadable(danger, at);
    else this.commands.push({ spellings: fed, danger, fromInput: this.readsStdin(at) });
  }

  /** When a part cannot be read, the whole text is judged in its place. Deny rules also see the part's `spellings`. */
  addUnreadable(danger: string, at: Position, spellings: string[] = []): void {
    const whole = (at.fromInput ? this.stdin : undefined) ?? this.text;
    this.addCommand({ spellings: [whole.trim(), ...spellings], danger, unreadable: true }, at);
  }

  /** Whether what a command reads there came by the call's own standard input. */
  readsStdin({ input, fromInput }: Position): boolean {
    return fromInput || (input !== undefined && input === this.stdin);
  }
}
