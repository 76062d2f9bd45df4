import { type TS, ts } from "./compiler.js";
import { declarationsOf, exportsAlike } from "./declarations.js";
import { remembered } from "./disk.js";
import { skeletonOf } from "./skeleton.js";
import { ANY, addsGlobals, EXPORT, GLOBAL, imported, isModule, specifiersOf, surfaceOf } from "./surface.js";

/** So few are checked sooner than their declarations are compared. */
const FEW_FILES = 8;
/** Comparing takes about as long as checking, and no error is reported meanwhile. */
const MAX_COMPARED = 30;

export interface Affected {
  /** The files of the later program whose errors may differ: the changed ones, then their importers, nearest first. */
  files: TS.SourceFile[];
  /** Whether other projects could see a difference. */
  spreads: boolean;
}

interface Comparison {
  /** Imports are known to resolve alike in both programs, which saves comparing them. */
  sameLayout: boolean;
  /** Whether a file's errors are of interest. */
  isOwn(path: string): boolean;
}

export function affectedFiles(before: TS.Program, after: TS.Program, { sameLayout, isOwn }: Comparison): Affected {
  const own = after.getSourceFiles().filter(({ fileName }) => isOwn(fileName));
  const changed = own.filter((file) => before.getSourceFile(file.fileName)?.text !== file.text);
  const alterations = new Map(changed.map((file) => [file, alteredNames(file, before, after)]));
  const sameImports = sameLayout && changed.every((file) => wasModule(file, before) === isModule(file));
  let importers: Importers | undefined;
  const importersOf = (file: TS.SourceFile) => {
    importers ??= importersAmong(own, after);
    return importers.get(file.fileName) ?? [];
  };
  const propagate = (absorbs?: Absorbs) => {
    const propagation = new Propagation(importersOf, absorbs);
    for (const [file, names] of alterations) propagation.alter(file, names);
    for (const file of sameImports ? [] : own)
      propagation.alter(file, redirectedImports(file, before, after), "if any");
    return propagation.follow();
  };
  // First by names alone, which reaches too far. Then again, stopping where the compiler shows that no type changed.
  const suspected = propagate();
  const canNarrow =
    sameImports && !suspected.isGlobal && !suspected.exports.has(ANY) && suspected.files.length > FEW_FILES;
  const propagation = canNarrow ? propagate(absorbing(suspected, alterations, before, after)) : suspected;
  const everything = propagation.isGlobal || environmentOf(before) !== environmentOf(after);
  return {
    files: [...new Set([...propagation.files, ...(everything ? own : [])])],
    spreads: everything || propagation.exports.size > 0 || !sameLayout,
  };
}

/** Whether a file that uses something altered has the same exports all the same. */
type Absorbs = (file: TS.SourceFile) => boolean;

function absorbing(
  suspected: Propagation,
  changed: Map<TS.SourceFile, unknown>,
  before: TS.Program,
  after: TS.Program,
): Absorbs {
  const answers = new Map<TS.SourceFile, boolean>();
  return (file) =>
    !changed.has(file) &&
    (answers.has(file) || answers.size < MAX_COMPARED) &&
    remembered(answers, file, () =>
      exportsAlike(file, before, after, new Set([...suspected.exports, ...suspected.alteredIn(file)])),
    );
}

function wasModule(file: TS.SourceFile, before: TS.Program): boolean | undefined {
  const old = before.getSourceFile(file.fileName);
  return old && isModule(old);
}

/** What every file depends on without importing it. */
function environmentOf(program: TS.Program): string {
  const globals = program.getSourceFiles().filter((file) => file.statements.length > 0 && addsGlobals(file));
  return JSON.stringify([program.getCompilerOptions(), globals.map(({ fileName }) => fileName).sort()]);
}

/** The names given by the parts that only one version of the file has. */
function alteredNames(file: TS.SourceFile, before: TS.Program, after: TS.Program): string[] {
  const old = before.getSourceFile(file.fileName);
  const versions = [old ? surfaceOf(old).parts : [], surfaceOf(file).parts];
  // Order counts among the parts that give one name: overloads are tried from the top.
  const [was, is] = versions.map((parts) => {
    const texts = new Map<string, string>();
    for (const { text, gives } of parts) for (const name of gives) texts.set(name, `${texts.get(name) ?? ""}\n${text}`);
    return texts;
  });
  const names = [...new Set(versions.flat().flatMap(({ gives }) => gives))];
  const altered = names.filter((name) => was?.get(name) !== is?.get(name));
  return altered.length > 0 && old && infersSameTypes(old, before, file, after) ? [] : altered;
}

/** Whether only function bodies differ, and the types inferred from them do not. */
function infersSameTypes(old: TS.SourceFile, before: TS.Program, file: TS.SourceFile, after: TS.Program): boolean {
  if (skeletonOf(old, old, () => true).text !== skeletonOf(file, file, () => true).text) return false;
  const declarations = declarationsOf(file, after);
  return declarations !== undefined && declarations === declarationsOf(old, before);
}

function targetsOf(file: TS.SourceFile, program: TS.Program): Map<string, string | undefined> {
  const checker = program.getTypeChecker();
  const targetOf = (specifier: TS.Node) => checker.getSymbolAtLocation(specifier)?.declarations?.find(ts.isSourceFile);
  return new Map(specifiersOf(file).map((specifier) => [specifier.text, targetOf(specifier)?.fileName]));
}

/** What a file takes through the specifiers that now lead elsewhere, or nowhere. */
function redirectedImports(file: TS.SourceFile, before: TS.Program, after: TS.Program): string[] {
  const old = before.getSourceFile(file.fileName);
  const was = old ? targetsOf(old, before) : new Map();
  return [...targetsOf(file, after)]
    .filter(([specifier, target]) => was.has(specifier) && was.get(specifier) !== target)
    .flatMap(([specifier]) => takenFrom(file, specifier, [ANY]));
}

/** The names in `file` that are altered when these exports of one of its imports are. */
function takenFrom(file: TS.SourceFile, specifier: string, exports: string[]): string[] {
  const { takes, passesOn } = surfaceOf(file);
  const offered = new Set([ANY, ...exports].map((name) => imported(specifier, name)));
  const isTaken = (name: string) =>
    exports.includes(ANY) ? name.startsWith(imported(specifier, "")) : offered.has(name);
  return [...takes.filter(isTaken), ...(passesOn.includes(specifier) ? exports.map((name) => EXPORT + name) : [])];
}

type Importers = Map<string | undefined, Import[]>;
type Import = { importer: TS.SourceFile; specifier: string };

/** By the path of the file that is imported. */
function importersAmong(files: TS.SourceFile[], program: TS.Program): Importers {
  const importers: Importers = new Map();
  for (const importer of files) {
    for (const [specifier, target] of targetsOf(importer, program)) {
      remembered(importers, target, () => []).push({ importer, specifier });
    }
  }
  return importers;
}

/** Follows altered names through a file's parts to its exports, and on to the files that take those. */
class Propagation {
  isGlobal = false;
  /** The altered exports of all files. */
  readonly exports = new Set<string>();
  readonly #altered = new Map<TS.SourceFile, Set<string>>();
  readonly #pending: { file: TS.SourceFile; exports: string[] }[] = [];

  constructor(
    private readonly importersOf: (file: TS.SourceFile) => Import[],
    private readonly absorbs?: Absorbs,
  ) {}

  get files(): TS.SourceFile[] {
    return [...this.#altered.keys()];
  }

  alteredIn(file: TS.SourceFile): Iterable<string> {
    return this.#altered.get(file) ?? [];
  }

  alter(file: TS.SourceFile, names: string[], when: "always" | "if any" = "always"): void {
    if (names.length === 0 && when === "if any") return;
    const known = remembered(this.#altered, file, () => new Set<string>());
    const fresh = new Set(names.filter((name) => !known.has(name)));
    for (const name of fresh) {
      known.add(name);
      for (const { uses, gives } of surfaceOf(file).parts) {
        if (!uses.includes(name)) continue;
        for (const given of gives) if (!known.has(given)) fresh.add(given);
      }
    }
    // What `export *` passes on is given among `names`, and shows in no declaration.
    const exports = [...fresh]
      .filter((name) => name.startsWith(EXPORT) && (names.includes(name) || !this.absorbs?.(file)))
      .map((name) => name.slice(EXPORT.length));
    if (exports.length > 0) this.#pending.push({ file, exports });
    for (const name of exports) this.exports.add(name);
    this.isGlobal ||= fresh.has(GLOBAL);
  }

  follow(): this {
    for (const { file, exports } of this.#pending) {
      for (const { importer, specifier } of this.importersOf(file)) {
        this.alter(importer, takenFrom(importer, specifier, exports), "if any");
      }
    }
    return this;
  }
}
