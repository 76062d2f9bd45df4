import { ToolError } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { isDirectory } from "../../../host/paths.js";
import { readText } from "../../../host/text/read-file.js";
import type { Languages } from "../languages/backend.js";
import type { Located } from "../languages/definition.js";
import { LANGUAGE_NAMES } from "../languages/file-types.js";
import { languagesOf } from "../languages/index.js";
import { type Location, locationOf, relatedSources } from "../languages/sources.js";
import { syntaxWorker, treeSitter } from "../languages/tree-sitter/backend.js";
import { candidatesFor, isNamed, lastName, noSuchSymbol, pickOne, preferring, type SymbolQuery } from "./pick.js";

/** Finds symbols from one file, or under one folder. */
export class Finder {
  readonly #at: Location;
  readonly #languages: Languages;

  constructor(
    path: string,
    private readonly context: ToolContext,
  ) {
    this.#at = locationOf(path, context);
    this.#languages = languagesOf(context);
  }

  /** The file's definitions, and its first certain syntax error. Without `text`, it is read. */
  async parse(text?: string) {
    const { path } = this.#at;
    text ??= (await readText(path, this.context)).text;
    const parsed = await (await this.#languages.for(path)).parse?.({ path, text }, this.context.signal);
    if (!parsed) {
      const message = `${this.context.display(path)} is in none of the known languages: ${LANGUAGE_NAMES}.`;
      throw new ToolError("unsupported", message, "Use grep_search, file_read and file_edit.");
    }
    const definitions = parsed.definitions.map((definition): Located => ({ ...definition, path }));
    return { definitions, error: parsed.errors.find(({ doubtful }) => !doubtful) };
  }

  /** The definitions under the folder that most of its files use, best first. */
  async mostUsed() {
    const files = preferring(await relatedSources(this.#at, this.context), (file) => this.#isHandWritten(file));
    return this.context.use(syntaxWorker).method("rank")({ files }, this.context.signal);
  }

  /** A name that the file does not have is looked for in the whole workspace. */
  async definitions(query: SymbolQuery): Promise<Located[]> {
    const { path } = this.#at;
    const inFile = isDirectory(path) ? undefined : (await this.parse()).definitions;
    const found = inFile ? await this.#fromFile(query, inFile) : [];
    if (found.length > 0) return found;
    const { symbol = "" } = query;
    const searched = symbol ? await this.#search(lastName(symbol)) : [];
    const matching = searched.filter((each) => isNamed(symbol, each));
    const named = preferring(matching, (each) => this.#isHandWritten(each.path));
    // `Cart` is asked for, and `Order.Cart` or a prototype is of less interest.
    if (named.length > 0) return named.sort((a, b) => +a.secondary - +b.secondary || a.depth - b.depth);
    throw noSuchSymbol(query, this.context.display(path), inFile ?? searched);
  }

  async one(query: SymbolQuery): Promise<Located> {
    const found = await this.definitions(query);
    const [first] = found;
    return first && found.length === 1 ? first : pickOne(query, found, this.#at.path, this.context);
  }

  async references(query: SymbolQuery) {
    const { context } = this;
    const isFolder = isDirectory(this.#at.path);
    if (!isFolder) await this.parse();
    let language = isFolder ? treeSitter(context) : await this.#languages.for(this.#at.path);
    let target = { ...this.#at, ...query };
    if (!language.definitions) {
      // Matching by name is the last resort: the symbol may be defined in a file whose backend resolves names.
      const defined = await this.definitions(query).catch(noneIfNotFound);
      const theirs = await Promise.all(defined.map(({ path }) => this.#languages.for(path)));
      target.symbol ??= defined[0]?.name;
      if (theirs.some(({ definitions }) => definitions)) {
        const { path, name, line } = pickOne(query, defined, this.#at.path, context);
        language = await this.#languages.for(path);
        target = { ...this.#at, path, symbol: name, line };
      }
    }
    const found = await language.references?.(target, context.signal);
    if (found && (found.exact || found.references.length > 0)) return found;
    throw noSuchSymbol(query, context.display(this.#at.path), []);
  }

  /** Build output that no ignore rule hides would repeat every definition. */
  #isHandWritten(file: string): boolean {
    return !/\/(dist|build|out|vendor)\/|\.min\.js$/.test(file.slice(this.#at.root.length));
  }

  async #fromFile(query: SymbolQuery, inFile: Located[]): Promise<Located[]> {
    const own = candidatesFor(query, inFile);
    // Loading a project takes seconds, so the backend is asked only about what the file's own outline cannot settle.
    const isSettled = own.length > 0 && own.every((each) => (query.line ? each.line === query.line : !each.local));
    const { definitions } = await this.#languages.for(this.#at.path);
    if (!definitions || !query.symbol || isSettled) return own;
    return definitions({ ...this.#at, ...query }, this.context.signal).catch(noneIfNotFound);
  }

  async #search(word: string): Promise<Located[]> {
    const shares = await this.#languages.divide(await relatedSources(this.#at, this.context), "search");
    const found = shares
      .filter(({ files }) => files.length > 0)
      .map(({ backend, files }) => backend.search?.({ files, word }, this.context.signal) ?? []);
    return (await Promise.all(found)).flat();
  }
}

function noneIfNotFound(error: unknown): Located[] {
  if (error instanceof ToolError && error.code === "not_found") return [];
  throw error;
}
