import { posix } from "node:path";
import { getHeapStatistics } from "node:v8";
import { MEGABYTE } from "../../../../contract/limits.js";
import { someOf } from "../../../../contract/wording.js";
import type { FileChange, ReportBuilder } from "../../check/report-builder.js";
import type { CodeError } from "../code-error.js";
import { isComponent, isScript } from "../file-types.js";
import { affectedFiles } from "./affected.js";
import type { BuiltPackages } from "./built-packages.js";
import { type TS, ts } from "./compiler.js";
import { writtenText } from "./components/positions.js";
import type { View } from "./disk.js";
import { isDenosOwn, syntaxErrors, typeErrors } from "./errors.js";
import type { Project } from "./project.js";
import { dependentsOf, hasTypes, owningProjects } from "./related.js";
import { isInside, type Workspace } from "./workspace.js";

/** The projects that hold the changed files, and then those that import from them. */
export type Stage = "owners" | "dependents";

/** Above this, a dependent project's types are dropped once it has been checked. */
const ROOMY_HEAP_BYTES = 500 * MEGABYTE;

/** The options under which the same code can have other errors. */
const STRICTNESS =
  /^(strict|no(Impl|Unused|Unchecked|Fall|Property)|exactOptional|useUnknown|allowUn|isolated|verbatim|erasable|checkJs)/;

/** Compares the programs from before and after a change. Old errors are worked out only for files that have some now. */
export class TypeCheck {
  /** How to get types checked, where they were not. */
  advice?: string;
  readonly #before: View;
  readonly #after: View;
  readonly #edits: Map<string, FileChange>;
  readonly #token: TS.CancellationToken;
  /** By a file's path and the strictness that it was checked under: the folder of the project that did so. */
  readonly #checked = new Map<string, string>();

  constructor(
    edits: FileChange[],
    private readonly workspace: Workspace,
    private readonly report: ReportBuilder,
    deadline: number,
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
    const isCancellationRequested = () => Date.now() > deadline;
    this.#token = {
      isCancellationRequested,
      throwIfCancellationRequested() {
        if (isCancellationRequested()) throw new ts.OperationCanceledException();
      },
    };
  }

  async *run(importers: string[]): AsyncGenerator<Stage> {
    const { workspace } = this;
    const edited = [...this.#edits.values()].flatMap(({ path, from }) => [path, from ?? path]);
    const paths = [...edited.filter((path) => isScript(path) || isComponent(path)), ...importers];
    const gone = paths.filter((path) => !this.#after.isFile(path));
    // A file that is gone belonged to a project only in the earlier view.
    const texts = new Map(paths.map((path) => [path, (this.#after.source(path) ?? this.#before.source(path))?.text]));
    const owners = await owningProjects(
      [...texts.keys()],
      workspace,
      gone.length ? workspace.view(texts) : this.#after,
    );
    // Another request may give a project other loose files while this one is paused.
    const looseFiles = owners.map((project) => project.looseFiles);
    const spreading: Project[] = [];
    for (const [index, project] of owners.entries()) {
      project.looseFiles = looseFiles[index];
      if (yield* this.#check(project, "owners")) spreading.push(project);
    }
    if (spreading.length === 0 || (await this.#isUnimported(paths))) return;
    await this.#noteAstroImporters(paths);
    for (const project of await dependentsOf(spreading, workspace, this.#after)) {
      if (owners.includes(project)) continue;
      yield "dependents";
      this.#token.throwIfCancellationRequested();
      if (this.#isUntouched(project)) continue;
      yield* this.#check(project, "dependents");
      if (getHeapStatistics().used_heap_size > ROOMY_HEAP_BYTES) workspace.releaseExcept(owners);
    }
  }

  /** Whether an earlier check shows that a project reads none of the changed files, so that it need not be loaded. */
  #isUntouched(project: Project): boolean {
    const [earlier, later] = [project.at(this.#before), project.at(this.#after)];
    if (earlier !== later || !later.readSameAs(this.#before) || !later.readSameAs(this.#after)) return false;
    this.#noteUnreached(later.resolver.packages, project.configFile && this.report.place.display(project.configFile));
    return true;
  }

  /** Says whether the change can be seen from other projects. */
  *#check(project: Project, stage: Stage): Generator<Stage, boolean> {
    const { report } = this;
    const config = project.configFile && report.place.display(project.configFile);
    const { problem } = project.at(this.#after).config;
    if (problem && stage === "owners") {
      report.gaps.add(`${config} is broken, so only syntax was checked: ${problem}`);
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
    const { options, ignoredCodes = [] } = later.config;
    const { packages } = later.resolver;
    const isDeno = project.looseFiles?.some(
      (file) => this.#edits.has(file) && this.workspace.isUnderDeno(file, this.#after),
    );
    const counts = (error: CodeError) =>
      !ignoredCodes.includes(Number(error.code.slice(2))) && !(isDeno && isDenosOwn(error));
    if (isDeno) this.advice = "Deno's own modules are unknown here, so run `deno check`";
    if (stage === "owners") report.checkers.add(this.#describe(project, config, options));
    for (const { fileName } of after.getSourceFiles()) if (isOwn(fileName)) report.quotable.add(fileName);
    if (spreads || stage === "dependents") this.#noteUnreached(packages, config);

    const strictness = Object.entries(options)
      .filter(([name, value]) => STRICTNESS.test(name) && value)
      .sort();
    for (const file of files) {
      const path = file.fileName;
      const isListed = later.lists(path);
      // The project's own compiler would see that package's declarations, and none of its errors.
      if (!isListed && packages.isFollowed(path)) continue;
      const key = `${path} ${strictness}`;
      const checkedIn = this.#checked.get(key);
      const isSettled = checkedIn !== undefined && (!isListed || !isInside(checkedIn, project.folder));
      if (isSettled && !this.#edits.has(path)) continue;
      if (isListed) this.#checked.set(key, project.folder);
      if (stage === "dependents") report.checkers.add(this.#describe(project, config, options));
      this.#compare(file, before, after, counts);
      yield stage;
    }
    return spreads;
  }

  #compare(file: TS.SourceFile, before: TS.Program, after: TS.Program, counts: (error: CodeError) => boolean): void {
    const errors = typeErrors(file, after, this.#token).filter(counts);
    if (errors.length === 0) return;
    const old = before.getSourceFile(this.#edits.get(file.fileName)?.from ?? file.fileName);
    const [oldText, text] = [old && writtenText(old), writtenText(file)];
    // The type errors of a text that did not parse say nothing of what was wrong before.
    const isComparable = old && (oldText === text || syntaxErrors(old.fileName, oldText ?? "").length === 0);
    const oldErrors = isComparable ? typeErrors(old, before, this.#token) : [];
    this.report.compare({ path: file.fileName, before: oldText, after: text }, oldErrors, errors);
  }

  /** Whether the change only adds modules that no other file names, so that no other project need be loaded. */
  async #isUnimported(paths: string[]): Promise<boolean> {
    const isNewModule = (path: string) => {
      const text = this.#after.source(path)?.text ?? "";
      return (
        !this.#before.isFile(path) && /^(import|export)\b/m.test(text) && !/\bdeclare\s+(global|module)\b/.test(text)
      );
    };
    const stems = paths.map(stemOf);
    if (!paths.every(isNewModule) || stems.includes("index")) return false;
    const namesOne = (text = "") => stems.some((stem) => text.includes(`/${stem}`));
    return !(await this.workspace.scripts()).some((script) => namesOne(this.#after.source(script)?.text));
  }

  async #noteAstroImporters(paths: string[]): Promise<void> {
    const stems = paths.map((path) => (stemOf(path) === "index" ? posix.basename(posix.dirname(path)) : stemOf(path)));
    const mayImport = (text = "") =>
      stems.some((stem) => ["'", '"', "."].some((end) => text.includes(`/${stem}${end}`)));
    const importers = (await this.workspace.unreadable()).filter(
      (file) => file.endsWith(".astro") && mayImport(this.#after.source(file)?.text),
    );
    const names = someOf(importers.map(this.report.place.display));
    if (names) this.report.gaps.add(`Astro files may use what changed, and were not checked: ${names}.`);
  }

  #noteUnreached(packages: BuiltPackages, config = "A script"): void {
    for (const path of this.#edits.keys()) {
      const why = packages.whyUnreached(path);
      if (why) this.report.gaps.add(`${config} imports ${why}.`);
    }
  }

  #describe(project: Project, config: string | undefined, { checkJs }: TS.CompilerOptions): string {
    const isTyped =
      checkJs || [...this.#edits.values()].some(({ path, before, after }) => hasTypes(path, after ?? before));
    if (!isTyped) this.advice ??= "JavaScript needs `// @ts-check`, or checkJs in a jsconfig.json";
    const what = isTyped ? "types" : "syntax only, as checkJs is off";
    if (!config) return `${what}, no tsconfig`;
    return project.looseFiles ? `${what}, not included in ${config}` : `${what}, ${config}`;
  }
}

const stemOf = (path: string) => posix.basename(path).split(".")[0] ?? "";
