import type { Diagnostic } from "../../../contract/result.js";
import type { Place } from "../../../contract/tool.js";
import { placeAt } from "../../../host/paths.js";
import { commonEnds } from "../../../host/text/common-ends.js";
import { type CodeError, toDiagnostic } from "../languages/code-error.js";
import { introduced } from "./introduced.js";

/** One file of a change, decoded. Paths are absolute, with `/`. */
export interface FileChange {
  path: string;
  from?: string;
  before?: string;
  after?: string;
}

export type CheckLevel = "types" | "syntax";

export interface CheckRequest {
  root: string;
  cwd: string;
  edits: FileChange[];
  level: CheckLevel;
  /** The change alters names alone, and so perhaps the wording of old errors. */
  onlyRenames: boolean;
  /** The time at which to stop, and hand in what there is. It lies long after the reply if a late verdict can follow. */
  deadline: number;
}

export interface CheckReport {
  /** How far it reached. At `syntax`, types and callers were not checked. */
  level: CheckLevel;
  /** With absolute paths. */
  diagnostics: Diagnostic[];
  checkers: string[];
  /** What was not checked, and why. */
  gaps: string[];
  /** Errors in the checked files that were there before. */
  older: number;
  /** The files whose text a message may quote. */
  quotable: string[];
  /** At `syntax`: how to get types checked, such as "run `devtools install go`". A session is told each once. */
  advice?: string;
}

export const OUT_OF_TIME = "it ran out of time (check_timeout).";

/** Gathers what a check finds. */
export class ReportBuilder {
  readonly place: Place;
  readonly checkers = new Set<string>();
  readonly gaps = new Set<string>();
  readonly quotable = new Set<string>();
  readonly #diagnostics = new Map<string, Diagnostic>();
  readonly #older = new Map<string, number>();

  constructor(private readonly request: CheckRequest) {
    this.place = placeAt(request.cwd);
  }

  get errorCount(): number {
    return this.#diagnostics.size;
  }

  get isClean(): boolean {
    return this.#diagnostics.size === 0 && this.gaps.size === 0;
  }

  /** Records the errors that the edit introduced. */
  compare(edit: FileChange, before: CodeError[], after: CodeError[]): void {
    this.#older.set(edit.path, after.length - this.#recordNew(edit, before, after).length);
  }

  /** An old or doubtful syntax error can hide new ones. Only a quirk of the parser, away from the edit, may pass. */
  compareSyntax(edit: FileChange, before: CodeError[], after: CodeError[]): void {
    const fresh = this.#recordNew(edit, before, after);
    const { before: old = "", after: text = "" } = edit;
    const same = commonEnds(old, text);
    const isApart = ({ doubtful, misread }: CodeError) =>
      doubtful && misread && (misread.end < same.start || misread.start > text.length - same.end);
    const [first] = [...fresh, ...after.filter((error) => !isApart(error))];
    if (!first || fresh.some(({ doubtful }) => !doubtful)) return;
    const trouble = fresh.length
      ? "is an error, or a macro, template or new syntax that the parser does not know"
      : "did not parse before this change either";
    this.gaps.add(`${this.place.display(edit.path)}:${first.line} ${trouble}. ${first.message}`);
  }

  #recordNew({ before = "", after = "" }: FileChange, old: CodeError[], present: CodeError[]): CodeError[] {
    const fresh = introduced({ text: before, errors: old }, { text: after, errors: present }, this.request.onlyRenames);
    for (const error of fresh.filter(({ doubtful }) => !doubtful)) {
      // Two projects may share a file.
      this.#diagnostics.set(`${error.path}:${error.line}:${error.column} ${error.message}`, toDiagnostic(error));
    }
    return fresh;
  }

  build(level: CheckLevel): CheckReport {
    return {
      level,
      diagnostics: [...this.#diagnostics.values()],
      checkers: [...this.checkers],
      gaps: [...this.gaps],
      older: [...this.#older.values()].reduce((sum, amount) => sum + amount, 0),
      quotable: this.#diagnostics.size > 0 ? [...this.quotable] : [],
    };
  }
}
