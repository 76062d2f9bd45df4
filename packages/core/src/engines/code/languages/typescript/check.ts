import { posix } from "node:path";
import { type CheckRequest, type FileChange, OUT_OF_TIME, ReportBuilder } from "../../check/report-builder.js";
import { isScript } from "../file-types.js";
import type { Location } from "../sources.js";
import { affectedFiles } from "./affected.js";
import { type TS, ts } from "./compiler.js";
import type { View } from "./disk.js";
import { syntaxErrors, typeErrors } from "./errors.js";
import type { Project } from "./project.js";
import { dependentsOf, owningProjects } from "./related.js";
import type { Workspace } from "./workspace.js";

/**
 * For a file that an edit left unparsable: its text from before. Types cannot be checked until it parses again, and
 * are then compared with this, so that a type error which came with the syntax error is still reported.
 */
const lastParsed = new Map<string, { before?: string; after?: string }>();

export interface TypeCheckRequest extends CheckRequest {
  /** Untouched scripts that may import a JSON file among the edits. Their projects are checked too. */
  importers: string[];
  /** Shared with the caller, who sets its one element when nobody waits any more. */
  abandoned: Int32Array;
}

export async function checkScripts(request: TypeCheckRequest, workspace: Workspace) {
  const report = new ReportBuilder(request);
  const edits = request.edits.map((edit) => (isScript(edit.path) ? checkSyntax(edit, report) : edit));
  if (request.level === "syntax" || !report.isClean) report.checkers.add("syntax");
  else await new TypeCheck(edits, workspace, report, request).run(request.importers);
  const { checkers } = report;
  return report.build(
    checkers.size > 0 && [...checkers].every((name) => name.startsWith("types")) ? "types" : "syntax",
  );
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

/** Compares the programs from before and after a change. Old errors are worked out only for files that have some now. */
class TypeCheck {
  readonly #before: View;
  readonly #after: View;
  readonly #edits: Map<string, FileChange>;
  readonly #token: TS.CancellationToken;

  constructor(
    edits: FileChange[],
    private readonly workspace: Workspace,
    private readonly report: ReportBuilder,
    { deadline, abandoned }: TypeCheckRequest,
  ) {
    const moves = edits.flatMap(({ path, from }) => (from === undefined ? [] : [{ path, from }]));
    this.#edits = new Map(edits.map((edit) => [edit.path, edit]));
    this.#before = workspace.view(
      new Map([
        ...moves.map(({ path }) => [path, undefined] as const),
        ...edits.map(({ path, from, before }) => [from ?? path, before] as const),
      ]),
    );
    this.#after = workspace.view(
      new Map([
        ...moves.map(({ from }) => [from, undefined] as const),
        ...edits.map(({ path, after }) => [path, after] as const),
      ]),
    );
    const isCancellationRequested = () => Date.now() > deadline || Atomics.load(abandoned, 0) !== 0;
    this.#token = {
      isCancellationRequested,
      throwIfCancellationRequested() {
        if (isCancellationRequested()) throw new ts.OperationCanceledException();
      },
    };
  }

  async run(importers: string[]): Promise<void> {
    const edited = [...this.#edits.values()].flatMap(({ path, from }) => [path, from ?? path]);
    const paths = [...edited.filter(isScript), ...importers];
    const gone = paths.filter((path) => !this.#after.isFile(path));
    // A file that is gone belonged to a project only in the earlier view.
    const texts = new Map(paths.map((path) => [path, (this.#after.source(path) ?? this.#before.source(path))?.text]));
    const owners = await owningProjects(
      [...texts.keys()],
      this.workspace,
      gone.length ? this.workspace.view(texts) : this.#after,
    );
    try {
      const spreading = owners.filter((project) => this.#check(project, "owner"));
      const dependents = spreading.length > 0 ? await dependentsOf(spreading, this.workspace, this.#after) : [];
      for (const project of dependents.filter((dependent) => !owners.includes(dependent))) {
        this.#token.throwIfCancellationRequested();
        this.#check(project, "dependent");
      }
    } catch (error) {
      if (!(error instanceof ts.OperationCanceledException)) throw error;
      this.report.gaps.add(OUT_OF_TIME);
    }
  }

  /** Says whether the change can be seen from other projects. */
  #check(project: Project, role: "owner" | "dependent"): boolean {
    const { report } = this;
    const config = project.configFile && report.place.display(project.configFile);
    const { problem } = project.at(this.#after).config;
    if (problem) {
      if (role === "owner") report.gaps.add(`${config} is broken, so only syntax was checked: ${problem}`);
      return false;
    }
    const earlier = project.at(this.#before);
    const before = earlier.program;
    const later = project.at(this.#after);
    const after = later.program;
    const isOwn = (path: string) => this.#edits.has(path) || !this.workspace.isLibrary(path);
    const { files, spreads } = affectedFiles(before, after, {
      sameLayout: earlier === later && !project.looseFiles,
      isOwn,
    });
    if (role === "owner" || files.length > 0)
      report.checkers.add(this.#describe(project, config, later.config.options));
    for (const { fileName } of after.getSourceFiles()) if (isOwn(fileName)) report.quotable.add(fileName);
    for (const file of files) this.#compare(file, before, after);
    return spreads;
  }

  #compare(file: TS.SourceFile, before: TS.Program, after: TS.Program): void {
    const errors = typeErrors(file, after, this.#token);
    if (errors.length === 0) return;
    const old = before.getSourceFile(this.#edits.get(file.fileName)?.from ?? file.fileName);
    // The type errors of a text that did not parse say nothing of what was wrong before.
    const isComparable = old && (old.text === file.text || before.getSyntacticDiagnostics(old).length === 0);
    const oldErrors = isComparable ? typeErrors(old, before, this.#token) : [];
    this.report.compare({ path: file.fileName, before: old?.text, after: file.text }, oldErrors, errors);
  }

  #describe(project: Project, config: string | undefined, { checkJs }: TS.CompilerOptions): string {
    const isTyped = ({ path, after }: FileChange) => /(tsx?|json)$/.test(path) || after?.includes("@ts-check");
    const what = checkJs || [...this.#edits.values()].some(isTyped) ? "types" : "syntax only, as checkJs is off";
    if (!config) return `${what}, no tsconfig`;
    return project.looseFiles ? `${what}, not included in ${config}` : `${what}, ${config}`;
  }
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
