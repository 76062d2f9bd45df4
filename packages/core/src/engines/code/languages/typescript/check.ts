import { posix } from "node:path";
import {
  type CheckReport,
  type CheckRequest,
  type FileChange,
  OUT_OF_TIME,
  ReportBuilder,
} from "../../check/report-builder.js";
import { isComponent, isScript } from "../file-types.js";
import type { Location } from "../sources.js";
import { ts } from "./compiler.js";
import { syntaxErrors } from "./errors.js";
import { owningProjects } from "./related.js";
import { type Stage, TypeCheck } from "./type-check.js";
import type { Workspace } from "./workspace.js";

/**
 * For a file that an edit left unparsable: its text from before. Types cannot be checked until it parses again, and
 * are then compared with this, so that a type error which came with the syntax error is still reported.
 */
const lastParsed = new Map<string, { before?: string; after?: string }>();

export interface TypeCheckRequest extends CheckRequest {
  /** Untouched scripts that may import a JSON file among the edits. Their projects are checked too. */
  importers: string[];
}

/** The check of one change: its syntax, and if that is sound, its types. */
export class ScriptCheck {
  stage: Stage = "owners";
  readonly #report: ReportBuilder;
  #types?: TypeCheck;

  constructor(
    readonly request: TypeCheckRequest,
    private readonly workspace: Workspace,
  ) {
    this.#report = new ReportBuilder(request);
  }

  get errorCount(): number {
    return this.#report.errorCount;
  }

  /** Yields wherever it can be paused. */
  async *run(): AsyncGenerator<Stage> {
    const { request } = this;
    const report = this.#report;
    const edits = request.edits.map((edit) =>
      isScript(edit.path) || isComponent(edit.path) ? checkSyntax(edit, report) : edit,
    );
    if (request.level === "syntax" || !report.isClean) return void report.checkers.add("syntax");
    this.#types = new TypeCheck(edits, this.workspace, report, request.deadline);
    try {
      for await (this.stage of this.#types.run(request.importers)) yield this.stage;
    } catch (error) {
      if (!(error instanceof ts.OperationCanceledException)) throw error;
      report.gaps.add(OUT_OF_TIME);
    }
  }

  report(): CheckReport {
    const advice = this.#types?.advice;
    const hasTypes = this.#types !== undefined && this.#report.checkers.size > 0 && !advice;
    return { ...this.#report.build(hasTypes ? "types" : "syntax"), advice };
  }
}

/** Gives the edit as the type check should see it. */
function checkSyntax(edit: FileChange, report: ReportBuilder): FileChange {
  const { path, before, after } = edit;
  const remembered = lastParsed.get(path);
  const baseline = remembered && remembered.after === before ? remembered.before : before;
  lastParsed.delete(path);
  const errors = after === undefined ? [] : syntaxErrors(path, after);
  if (errors.length > 0) {
    report.compareSyntax(edit, before === undefined ? [] : syntaxErrors(edit.from ?? path, before), errors);
    lastParsed.set(path, { before: baseline, after });
  }
  return { ...edit, before: baseline };
}

const warmedFolders = new Set<string>();

/** Loads and binds a file's project, and checks the file once, so that the compiler's own code is warm too. */
export async function warm({ path }: Location, workspace: Workspace): Promise<void> {
  if (warmedFolders.has(posix.dirname(path))) return;
  warmedFolders.add(posix.dirname(path));
  const view = workspace.view();
  for (const project of await owningProjects([path], workspace, view)) {
    const compilation = project.at(view);
    if (compilation.isLoaded || compilation.config.problem) continue;
    const { program } = compilation;
    const file = program.getSourceFile(path);
    if (file) program.getSemanticDiagnostics(file);
  }
}
