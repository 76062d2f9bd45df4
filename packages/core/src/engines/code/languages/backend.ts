// What the tools may ask about code, whatever its language. Paths are absolute, with `/`.
import type { Splice } from "../../../host/text/splice.js";
import type { CheckReport, CheckRequest, FileChange } from "../check/report-builder.js";
import type { Reference, SymbolQuery } from "../symbols/pick.js";
import type { CodeError } from "./code-error.js";
import type { Definition, Located } from "./definition.js";
import type { Location, SourceText, WordSearch } from "./sources.js";

export type Target = Location & SymbolQuery;

export interface Refactored {
  /** Each file's splices count in the text whose digest is `basis`. */
  rewrites: { path: string; basis: string; splices: Splice[] }[];
  /** Files that may need the change too, but that the backend cannot read. */
  unreached: string[];
}

export interface Renamed extends Refactored {
  oldName: string;
  /** Where the old name still stands and may mean this symbol: strings, comments, untyped uses. */
  leftovers?: Reference[];
}

export interface References {
  references: Reference[];
  /** Unless so, they were matched by name. */
  exact: boolean;
  /** Uses of the name that may be this symbol or another, as in untyped code. */
  unresolved?: Reference[];
}

export interface TypeDescription {
  signature: string;
  /** Empty if it has none. */
  documentation: string;
  /** The file that defines it, if known. Nothing is shown of a workspace file that may not be read. */
  path?: string;
}

type Ask<Request, Answer> = (request: Request, signal: AbortSignal) => Promise<Answer>;

/** What can be done with a file. What no backend can do is absent. */
export interface Language {
  parse?: Ask<SourceText, { definitions: Definition[]; errors: CodeError[] }>;
  /** What the files that contain a word define. */
  search?: Ask<WordSearch, Located[]>;
  /**
   * The errors that a change introduced, and whether types or only syntax were checked. Undefined if nothing was.
   * The latest report given to `soFar` goes in the reply if the check outlasts `check_timeout`.
   */
  check?(
    request: CheckRequest,
    signal: AbortSignal,
    soFar: (report: CheckReport) => void,
  ): Promise<CheckReport | undefined>;
  /** Follows imports and tells equal names apart, so only a backend that resolves names has it. */
  definitions?: Ask<Target, Located[]>;
  references?: Ask<Target, References>;
  /** What implements, overrides or extends the symbol. */
  implementations?: Ask<Target, Located[]>;
  type?: Ask<Target, TypeDescription>;
  rename?: Ask<Target & { newName: string }, Renamed>;
  moveFile?: Ask<Location & { destination: string }, Refactored>;
  organizeImports?: Ask<Location, Refactored>;
  /** Starts loading what a check of this file will need. */
  warm?(file: Location): void;
}

export interface Backend extends Language {
  /** False too where its program is missing or not allowed. Asked for every file, so it must start nothing. */
  handles(path: string): boolean | Promise<boolean>;
  /** Files of other backends, or of none, that its check has to see. */
  alsoChecks?(file: FileChange): boolean;
}

export class Languages {
  constructor(
    private readonly backends: Backend[],
    /** What the user can do to get exact answers about a file's symbols, if anything. */
    readonly adviceFor: (path: string) => Promise<string | undefined>,
  ) {}

  /** Each ability comes from the first backend that handles the file and has it. All of them warm up. */
  async for(path: string): Promise<Language> {
    const handling = await this.#handling(path, this.backends);
    const warm = (file: Location) => {
      for (const backend of handling) backend.warm?.(file);
    };
    return Object.assign({}, ...handling.toReversed(), { warm });
  }

  /** For work on many files at once: every backend, with the files for which it gives this ability. */
  async divide(paths: string[], ability: keyof Language) {
    const able = this.backends.filter((backend) => backend[ability]);
    const chosen = await Promise.all(paths.map(async (path) => (await this.#handling(path, able))[0]));
    return this.backends.map((backend) => ({ backend, files: paths.filter((_, index) => chosen[index] === backend) }));
  }

  async #handling(path: string, backends: Backend[]): Promise<Backend[]> {
    const handles = await Promise.all(backends.map((backend) => backend.handles(path)));
    return backends.filter((_, index) => handles[index]);
  }
}
