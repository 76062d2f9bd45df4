import type { Diagnostic } from "../../../contract/result.js";
import type { Place } from "../../../contract/tool.js";
import { commonEnds } from "../../../host/text/common-ends.js";
import { Lines } from "../../../host/text/lines.js";
import type { Fault } from "../languages/tree-sitter/errors.js";
import { introduced } from "./introduced.js";

/** One file of a change, decoded. Paths are absolute, with `/`. */
export interface Edit {
  path: string;
  from?: string;
  before?: string;
  after?: string;
}

export interface CheckRequest {
  root: string;
  cwd: string;
  edits: Edit[];
  /** Untouched scripts that may import a JSON file among the edits. Their projects are checked too. */
  importers?: string[];
  level: "types" | "syntax";
  /** The change alters names alone, and so perhaps the wording of old errors. */
  onlyRenames: boolean;
  /** The time at which to stop, and hand in what there is. */
  deadline: number;
  /** Shared with the caller, who sets its one element when nobody waits any more. */
  abandoned: Int32Array;
}

export interface Report {
  /** With absolute paths. */
  diagnostics: Diagnostic[];
  checkers: string[];
  /** What was not checked, and why. */
  gaps: string[];
  /** Errors in the checked files that were there before. */
  older: number;
  /** The files whose text a message may quote. */
  quotable: string[];
}

export const OUT_OF_TIME = "it ran out of time (check_timeout).";

/** Gathers what a check finds. */
export class Findings {
  readonly #diagnostics = new Map<string, Diagnostic>();
  readonly #older = new Map<string, number>();
  readonly #checkers = new Set<string>();
  readonly #gaps = new Set<string>();
  readonly #quotable = new Set<string>();

  constructor(
    readonly place: Place,
    private readonly onlyRenames = false,
  ) {}

  get isClean(): boolean {
    return this.#diagnostics.size === 0 && this.#gaps.size === 0;
  }

  ranChecker(name: string): void {
    this.#checkers.add(name);
  }

  leftOut(reason: string): void {
    this.#gaps.add(reason);
  }

  ranOutOfTime(): void {
    this.leftOut(OUT_OF_TIME);
  }

  mayQuote(files: string[]): void {
    for (const file of files) this.#quotable.add(file);
  }

  /** Records the errors that the edit introduced. */
  compare(edit: Edit, before: Fault[], after: Fault[]): void {
    const fresh = this.#recordNew(edit, before, after);
    this.#older.set(edit.path, after.length - fresh.length);
  }

  /** An old or doubtful syntax error can hide new ones. Only a quirk of the parser, away from the edit, may pass. */
  compareSyntax(edit: Edit, before: Fault[], after: Fault[]): void {
    const fresh = this.#recordNew(edit, before, after);
    const { before: old = "", after: text = "" } = edit;
    const same = commonEnds(old, text);
    const isApart = ({ doubtful, reach }: Fault) =>
      doubtful && reach && (reach.end < same.start || reach.start > text.length - same.end);
    const [first] = [...fresh, ...after.filter((fault) => !isApart(fault))];
    if (!first || fresh.some(({ doubtful }) => !doubtful)) return;
    const where = `${this.place.display(edit.path)}:${new Lines(text).lineAt(first.start)}`;
    this.leftOut(
      fresh.length > 0
        ? `${where} is an error, or a macro, template or new syntax that the parser does not know. ${first.message}`
        : `${where} did not parse before this change either. ${first.message}`,
    );
  }

  #recordNew({ path, before = "", after = "" }: Edit, old: Fault[], present: Fault[]): Fault[] {
    const fresh = introduced({ text: before, faults: old }, { text: after, faults: present }, this.onlyRenames);
    const lines = new Lines(after);
    for (const { start, code, message } of fresh.filter(({ doubtful }) => !doubtful)) {
      const [line, column] = [lines.lineAt(start), lines.columnAt(start)];
      // Two projects may share a file.
      this.#diagnostics.set(`${path} ${start} ${message}`, { path, line, column, severity: "error", code, message });
    }
    return fresh;
  }

  report(): Report {
    return {
      diagnostics: [...this.#diagnostics.values()],
      checkers: [...this.#checkers],
      gaps: [...this.#gaps],
      older: [...this.#older.values()].reduce((sum, amount) => sum + amount, 0),
      quotable: this.#diagnostics.size > 0 ? [...this.#quotable] : [],
    };
  }
}
