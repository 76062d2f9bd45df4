import { ToolError } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { isDirectory } from "../../../host/paths.js";
import { Lines } from "../../../host/text/lines.js";
import { readText } from "../../../host/text/read-file.js";
import type { Language, Languages, References, Target, TypeDescription } from "../languages/backend.js";
import type { Located } from "../languages/definition.js";
import { LANGUAGE_NAMES } from "../languages/file-types.js";
import { languagesOf } from "../languages/index.js";
import { type Location, locationOf, relatedSources } from "../languages/sources.js";
import { syntaxWorker, treeSitter } from "../languages/tree-sitter/backend.js";
import { candidatesFor, lastName, named, noSuchSymbol, pickOne, preferring, type SymbolQuery } from "./pick.js";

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

  /** Why a definition of this file may end elsewhere than the parser took it to. */
  async doubtAbout(definition: Located, text: string): Promise<string | undefined> {
    const parsed = await (await this.#languages.for(this.#at.path)).parse?.(
      { path: this.#at.path, text },
      this.context.signal,
    );
    const next = parsed?.definitions.find(({ start, depth }) => start >= definition.end && depth <= definition.depth);
    const isNear = (line: number) => line >= definition.line - 1 && line <= (next?.line ?? Infinity);
    const lines = new Lines(text);
    const markers = [...text.matchAll(/^(<{7} |={7}\r?$|>{7} )/gm)].map(({ index }) => lines.lineAt(index));
    const marker = /^<{7} /m.test(text) && markers.find(isNear);
    if (marker) return `Line ${marker} is a merge conflict's marker`;
    const error = parsed?.errors.find(({ line, doubtful }) => !doubtful && line <= (next?.line ?? Infinity));
    return error && `Line ${error.line} does not parse`;
  }

  /** The definitions under the folder that most of its files use, best first. */
  async mostUsed() {
    const files = preferring(await relatedSources(this.#at, this.context), (file) => this.#isHandWritten(file));
    return this.context.use(syntaxWorker).method("rank")({ files, folder: this.#at.path }, this.context.signal);
  }

  /** A name that the file does not have is looked for in the whole workspace. */
  async definitions(query: SymbolQuery): Promise<Located[]> {
    const { path } = this.#at;
    const inFile = isDirectory(path) ? undefined : (await this.parse()).definitions;
    const found = inFile ? await this.#fromFile(query, inFile) : [];
    if (found.length > 0) return found;
    const { symbol = "" } = query;
    const searched = symbol ? await this.#search(lastName(symbol)) : [];
    const matching = named(symbol, searched);
    const written = preferring(matching, (each) => this.#isHandWritten(each.path));
    // `Cart` is asked for, and `Order.Cart` or a prototype is of less interest.
    if (written.length > 0) return written.sort((a, b) => +a.secondary - +b.secondary || a.depth - b.depth);
    throw noSuchSymbol(query, this.context.display(path), inFile ?? searched);
  }

  async one(query: SymbolQuery): Promise<Located> {
    const found = await this.definitions(query);
    const [first] = found;
    return first && found.length === 1 ? first : pickOne(query, found, this.#at.path, this.context);
  }

  async references(query: SymbolQuery): Promise<References> {
    const { context } = this;
    const found = await this.#ask(query, async (language, target) => {
      const answer = await language.references?.(target, context.signal);
      const advice = answer?.exact === false && (await this.#languages.adviceFor(answer.references[0]?.path ?? ""));
      if (advice) context.warn(`For exact references, ${advice}.`);
      return answer;
    });
    if (found && (found.exact || found.references.length > 0)) return found;
    throw noSuchSymbol(query, context.display(this.#at.path), []);
  }

  implementations(query: SymbolQuery): Promise<Located[]> {
    return this.#ask(query, async ({ implementations }, target, definedIn) => {
      if (implementations) return implementations(target, this.context.signal);
      throw await this.#needsServer("implementations", definedIn ?? target.path, "references");
    });
  }

  type(query: SymbolQuery): Promise<TypeDescription> {
    return this.#ask(query, async ({ type }, target, definedIn) => {
      if (type) return type(target, this.context.signal);
      throw await this.#needsServer("type", definedIn ?? target.path, "source");
    });
  }

  async #needsServer(action: string, path: string, instead: string): Promise<ToolError> {
    if (isDirectory(path))
      return new ToolError("not_found", "No such symbol is defined here.", "Pass the path of a file that uses it.");
    const advice = (await this.#languages.adviceFor(path)) ?? "set one in language_servers";
    const message = `${action} needs a language server for ${this.context.display(path)}.`;
    return new ToolError("unavailable", message, `Use the action ${instead}, or ask the user to ${advice}.`);
  }

  /** Asks the backend that knows the symbol best: the file's own if it resolves names, else that of the definition. */
  async #ask<T>(query: SymbolQuery, ask: (language: Language, target: Target, definedIn?: string) => Promise<T>) {
    const { context } = this;
    const isFolder = isDirectory(this.#at.path);
    if (!isFolder) await this.parse();
    const language = isFolder ? treeSitter(context) : await this.#languages.for(this.#at.path);
    const target = { ...this.#at, ...query };
    let unknownHere: unknown;
    if (language.definitions) {
      try {
        return await ask(language, target);
      } catch (error) {
        if (!isNotFound(error)) throw error;
        unknownHere = error;
      }
    }
    const defined = await this.definitions(query).catch(noneIfNotFound);
    const theirs = await Promise.all(defined.map(({ path }) => this.#languages.for(path)));
    if (theirs.some(({ definitions }) => definitions)) {
      // `line` counts in the file that was given.
      const { path, name, line } = pickOne(
        unknownHere ? { symbol: query.symbol } : query,
        defined,
        this.#at.path,
        context,
      );
      return ask(await this.#languages.for(path), { ...this.#at, path, symbol: name, line });
    }
    if (unknownHere) throw unknownHere;
    // Matching by name is the last resort.
    return ask(language, { ...target, symbol: target.symbol ?? defined[0]?.name }, defined[0]?.path);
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

const isNotFound = (error: unknown) => error instanceof ToolError && error.code === "not_found";

function noneIfNotFound(error: unknown): Located[] {
  if (isNotFound(error)) return [];
  throw error;
}
