import { posix } from "node:path";
import { ToolError } from "../../../contract/errors.js";
import type { Place } from "../../../contract/tool.js";
import { isDirectory } from "../../../host/paths.js";
import { readText } from "../../../host/text/read-file.js";
import { listFiles } from "../../../host/walk/list-files.js";
import type { Analysers } from "../check/analysers.js";
import { familyOf, isScript, LANGUAGE_NAMES, languageOf } from "../languages/tree-sitter/languages.js";
import {
  candidatesFor,
  isNamed,
  type Located,
  lastName,
  noSuchSymbol,
  pickOne,
  preferring,
  type SymbolQuery,
} from "./pick.js";

export interface FinderSetting {
  workers: Analysers;
  place: Place;
  root: string;
  signal: AbortSignal;
  mayRead(path: string): boolean;
}

/** Finds symbols from a file or under a folder: by the compiler for scripts, by tree-sitter for the rest. */
export class Finder {
  constructor(private readonly setting: FinderSetting) {}

  /** A file's definitions and syntax errors. */
  async parse(path: string, text: string) {
    const { workers, place, signal } = this.setting;
    if (!languageOf(path)) {
      const message = `${place.display(path)} is in none of the known languages: ${LANGUAGE_NAMES}.`;
      throw new ToolError("unsupported", message, "Use grep_search, file_read and file_edit.");
    }
    const { definitions, faults } = isScript(path)
      ? await workers.typescript.call("parse", { path, text }, signal)
      : await workers.syntax.call("parse", { path, text }, signal);
    return { definitions: definitions.map((definition): Located => ({ ...definition, path })), faults };
  }

  /** The definitions under a folder that most of its files use, best first. */
  async mostUsed(folder: string) {
    const { workers, signal } = this.setting;
    const files = preferring(await this.#sourcesUnder(folder), (file) => this.#isWritten(file));
    return workers.syntax.call("rank", { files }, signal);
  }

  /** Build output that no ignore rule hides would repeat every definition. */
  #isWritten(file: string): boolean {
    return !/\/(dist|build|out|vendor)\/|\.min\.js$/.test(file.slice(this.setting.root.length));
  }

  /** The source files under a folder that may be read. */
  async #sourcesUnder(folder: string): Promise<string[]> {
    const { signal, mayRead } = this.setting;
    return (await listFiles(folder, { signal }))
      .filter((file) => languageOf(file) && !/(^|\/)node_modules\//.test(file))
      .map((file) => posix.join(folder, file))
      .filter(mayRead);
  }

  /** A name that the file does not have is looked for in the whole workspace. */
  async definitions(path: string, query: SymbolQuery): Promise<Located[]> {
    const { root, place } = this.setting;
    const inFile = isDirectory(path) ? undefined : await this.#inFile(path);
    const found = inFile ? await this.#fromFile(path, query, inFile) : [];
    if (found.length > 0) return found;
    const { symbol } = query;
    const files = symbol ? await this.#sourcesUnder(inFile ? root : path) : [];
    const related = files.filter((file) => !inFile || familyOf(file) === familyOf(path));
    const surveyed = await this.#survey(related, lastName(symbol ?? ""));
    const named = preferring(
      surveyed.filter((each) => isNamed(symbol ?? "", each)),
      (each) => this.#isWritten(each.path),
    );
    // `Cart` is asked for, and `Order.Cart` or a prototype is of less interest.
    if (named.length > 0) return named.sort((a, b) => +a.secondary - +b.secondary || a.depth - b.depth);
    throw noSuchSymbol(query, place.display(path), inFile ?? surveyed);
  }

  async one(path: string, query: SymbolQuery): Promise<Located> {
    const { display } = this.setting.place;
    const found = await this.definitions(path, query);
    const [first] = found;
    return first && found.length === 1 ? first : pickOne(query, found, display(path), display);
  }

  async references(path: string, query: SymbolQuery) {
    const { workers, root, place, signal } = this.setting;
    const exact = async (file: string, { symbol, line }: SymbolQuery) => ({
      references: await workers.typescript.call(
        "references",
        { root, cwd: place.cwd, path: file, symbol, line },
        signal,
      ),
      exact: true,
    });
    const isFile = !isDirectory(path);
    if (isFile) await this.#inFile(path);
    if (isFile && isScript(path)) return exact(path, query);
    const defined = await this.definitions(path, query).catch(noneIfNotFound);
    if (defined.some((definition) => isScript(definition.path))) {
      const { path: file, name, line } = pickOne(query, defined, place.display(path), place.display);
      return exact(file, { symbol: name, line });
    }
    const word = query.symbol ? lastName(query.symbol) : defined[0]?.name;
    const files = (await this.#sourcesUnder(isFile ? root : path)).filter(
      (file) => !isFile || familyOf(file) === familyOf(path),
    );
    const references = word ? await workers.syntax.call("references", { files, word }, signal) : [];
    if (references.length === 0) throw noSuchSymbol(query, place.display(path), []);
    return { references, exact: false };
  }

  async #inFile(path: string): Promise<Located[]> {
    return (await this.parse(path, (await readText(path, this.setting.place)).text)).definitions;
  }

  async #fromFile(path: string, query: SymbolQuery, definitions: Located[]): Promise<Located[]> {
    const { workers, root, place, signal } = this.setting;
    const { symbol, line } = query;
    const own = candidatesFor(query, definitions);
    // Loading a project takes seconds, so the compiler is asked only about what the file's own outline cannot settle.
    const isSettled = own.length > 0 && own.every((each) => (line ? each.line === line : !each.local));
    if (!isScript(path) || !symbol || isSettled) return own;
    const target = { root, cwd: place.cwd, path, symbol, line };
    return workers.typescript.call("definitions", target, signal).catch(noneIfNotFound);
  }

  async #survey(files: string[], word: string): Promise<Located[]> {
    const { workers, signal } = this.setting;
    const [scripts, others] = [files.filter(isScript), files.filter((file) => !isScript(file))];
    const parts = await Promise.all([
      scripts.length > 0 ? workers.typescript.call("survey", { files: scripts, word }, signal) : [],
      others.length > 0 ? workers.syntax.call("survey", { files: others, word }, signal) : [],
    ]);
    return parts.flat();
  }
}

function noneIfNotFound(error: unknown): Located[] {
  if (error instanceof ToolError && error.code === "not_found") return [];
  throw error;
}
