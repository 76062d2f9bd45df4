import type * as LSP from "vscode-languageserver-protocol";
import { ToolError } from "../../../../contract/errors.js";
import type { ToolContext } from "../../../../contract/tool.js";
import { Lines } from "../../../../host/text/lines.js";
import { ambiguous, candidatesFor, lastName, noSuchSymbol, pickOne, type Reference } from "../../symbols/pick.js";
import type { Target } from "../backend.js";
import { type Located, qualifiedName, signatureOf } from "../definition.js";
import { languageOf } from "../file-types.js";
import { syntaxWorker } from "../tree-sitter/backend.js";
import { type Client, Refusal } from "./client.js";
import { documentSymbols } from "./document-symbols.js";
import type { Project } from "./project.js";
import { textOnDisk } from "./project-files.js";

/** Where a name starts. */
export interface Spot {
  path: string;
  offset: number;
}

export const keyOf = ({ path, offset }: Spot): string => `${path}:${offset}`;
export const distinct = <T extends Spot>(spots: T[]): T[] => [...new Map(spots.map((at) => [keyOf(at), at])).values()];

const WORD = /[\p{L}\p{N}_$]+/uy;

type Locations = LSP.Location | LSP.Location[] | LSP.LocationLink[] | null;

/** Asks a language server about names, for the length of one call. It sees the disk, or `texts` where given. */
export class Navigator {
  readonly #files = new Map<string, Promise<{ text: string; lines: Lines }>>();
  readonly #outlines = new Map<string, Promise<Located[]>>();

  constructor(
    readonly client: Client,
    readonly project: Project,
    readonly context: ToolContext,
    private readonly texts = new Map<string, string>(),
  ) {
    for (const [path, text] of texts) client.show(path, text);
  }

  file(path: string) {
    return once(this.#files, path, async () => {
      const text = this.texts.get(path) ?? (await textOnDisk(path)) ?? "";
      return { text, lines: new Lines(text, "\n") };
    });
  }

  outline(path: string): Promise<Located[]> {
    return once(this.#outlines, path, async () => {
      const { text } = await this.file(path);
      const definitions = languageOf(path)
        ? await this.context.use(syntaxWorker).method("outline")({ path, text }, this.context.signal)
        : await documentSymbols(this.client, { path, text });
      return definitions.map((definition) => ({ ...definition, path }));
    });
  }

  /** Where a word stands in a file. It is `code` unless it is known to be in a comment or string. */
  async occurrences(path: string, word: string): Promise<(Spot & { code: boolean })[]> {
    const { text } = await this.file(path);
    const found = await this.context.use(syntaxWorker).method("occurrences")({ path, text, word }, this.context.signal);
    return found.map((occurrence) => ({ ...occurrence, path }));
  }

  async wordAt({ path, offset }: Spot): Promise<string> {
    const { text } = await this.file(path);
    WORD.lastIndex = offset;
    return WORD.exec(text)?.[0] ?? "";
  }

  async spotOf(uri: string, { line, character }: LSP.Position): Promise<Spot> {
    const path = this.client.pathOf(uri);
    return { path, offset: (await this.file(path)).lines.startOf(line + 1) + character };
  }

  /** A request about the name at a spot. */
  async request<Answer>(method: string, { path, offset }: Spot, more: object = {}): Promise<Answer> {
    const { client } = this;
    this.context.signal.throwIfAborted();
    const { text, lines } = await this.file(path);
    if (!client.entry.readsClosedFiles) client.show(path, text);
    const position = { line: lines.lineAt(offset) - 1, character: lines.columnAt(offset) - 1 };
    return client.request<Answer>(`textDocument/${method}`, {
      textDocument: { uri: client.uriOf(path) },
      position,
      ...more,
    });
  }

  async spots(method: string, at: Spot, more?: object): Promise<Spot[]> {
    const answer = [(await this.request<Locations>(method, at, more)) ?? []].flat();
    const spots = answer.map((each) =>
      "uri" in each ? this.#nameIn(each.uri, each.range) : this.#nameIn(each.targetUri, each.targetSelectionRange),
    );
    return distinct(await Promise.all(spots));
  }

  /** A server may give all of `self.count` as the place of `count`. */
  async #nameIn(uri: string, { start, end }: LSP.Range): Promise<Spot> {
    const [from, to] = [await this.spotOf(uri, start), await this.spotOf(uri, end)];
    const written = (await this.file(from.path)).text.slice(from.offset, to.offset);
    return { ...from, offset: from.offset + (/^\w+\.(?=[\p{L}\p{N}_]+$)/u.exec(written)?.[0].length ?? 0) };
  }

  /** Like `spots`, where "there is no such thing here" may come as an error. */
  spotsOrNone(method: string, at: Spot): Promise<Spot[]> {
    return this.spots(method, at).catch((error) => {
      if (error instanceof Refusal) return [];
      throw error;
    });
  }

  /** Where the name at a spot is defined. Empty if the server cannot tell. */
  async resolve(at: Spot): Promise<Spot[]> {
    const found = await this.spotsOrNone("definition", at);
    if (found.length > 0 || this.client.versionOf(at.path)) return found;
    // A file for another platform is loaded only while it is open.
    this.client.show(at.path, (await this.file(at.path)).text);
    return this.spotsOrNone("definition", at);
  }

  /** The entry of the outline whose name stands at a spot. An overload is part of the definition that follows it. */
  async definedAt(at: Spot): Promise<Located | undefined> {
    const [outline, word] = [await this.outline(at.path), await this.wordAt(at)];
    const isOverload = (each: Located) => each.name === word && each.start <= at.offset && at.offset < each.headStart;
    return outline.find(({ nameStart }) => nameStart === at.offset) ?? outline.find(isOverload);
  }

  /** What is defined at a spot, even if outlines leave it out, as they do fields and parameters. */
  async describe(at: Spot): Promise<Located> {
    const listed = await this.definedAt(at);
    if (listed) return listed;
    const { path, offset } = at;
    const { lines } = await this.file(path);
    const line = lines.lineAt(offset);
    const [start, text] = [lines.startOf(line), lines.textOf(line)];
    const parent = (await this.outline(path)).findLast((each) => each.start <= offset && offset < each.end);
    return {
      path,
      name: await this.wordAt(at),
      kind: offset === 0 ? "module" : "variable",
      owners: parent ? [...parent.owners, parent.name] : [],
      depth: parent ? parent.depth + 1 : 0,
      local: false,
      secondary: false,
      shared: true,
      ...{ commentStart: start, start, headStart: start, nameStart: offset, end: start + text.length },
      ...{ line, endLine: line, signature: signatureOf(text.trim()) },
    };
  }

  /** A spot of the name that the caller means: where the file defines it, or else uses it. */
  async locate(target: Target): Promise<Spot> {
    const { path, symbol, line } = target;
    const { context } = this;
    const { text, lines } = await this.file(path);
    this.client.show(path, text);
    const outline = await this.outline(path);
    const own = candidatesFor(target, outline);
    const uses = symbol ? (await this.occurrences(path, lastName(symbol))).filter(({ code }) => code) : [];
    const onLine = uses.filter(({ offset }) => lines.lineAt(offset) === line);
    const isDefinedOnLine = own.some(({ nameStart }) => lines.lineAt(nameStart) === line);
    if (own[0] && (onLine.length === 0 || isDefinedOnLine)) {
      const isOne = this.project.entry.oneSymbolPerName && new Set(own.map(qualifiedName)).size === 1;
      return { path, offset: (isOne ? own[0] : pickOne(target, outline, path, context)).nameStart };
    }
    const meanings = new Map<string, Located & { use: Spot }>();
    for (const use of onLine.length > 0 ? onLine : uses) {
      const [origin] = await this.resolve(use);
      if (origin && !meanings.has(keyOf(origin)))
        meanings.set(keyOf(origin), { ...(await this.describe(origin)), use });
    }
    // A field that is assigned in a method belongs to the class; an alias has another name where it is defined.
    const all = [...meanings.values()];
    const owner = symbol?.split(/\W+/).filter(Boolean).at(-2);
    const named = candidatesFor({ symbol }, all);
    const loose = all.filter(({ owners }) => !owner || owners.length === 0 || owners.includes(owner));
    const meant = owner && named.length > 0 ? named : loose;
    const [first] = meant;
    if (first && meant.length === 1) return first.use;
    if (first) {
      const rows = meant.map((each) => ({
        path: context.display(path),
        line: lines.lineAt(each.use.offset),
        label: `${each.kind} ${qualifiedName(each)}`,
      }));
      throw ambiguous(target, rows);
    }
    if (onLine.length === 0) throw noSuchSymbol(target, context.display(path), outline);
    const message = `${this.client.name} cannot tell what ${symbol} means at ${context.display(path)}:${line}.`;
    throw new ToolError("unsupported", message, "Pass the path of its definition, or use grep_search.");
  }

  /** One row for each line, in order. */
  async rows(spots: Spot[]): Promise<Reference[]> {
    const rows = new Map<string, Reference>();
    for (const { path, offset } of spots.toSorted(
      (a, b) => +(a.path > b.path) - +(a.path < b.path) || a.offset - b.offset,
    )) {
      const { lines } = await this.file(path);
      const line = lines.lineAt(offset);
      rows.set(`${path}:${line}`, { path, line, text: lines.textOf(line) });
    }
    return [...rows.values()];
  }
}

function once<T>(made: Map<string, T>, key: string, make: () => T): T {
  return made.get(key) ?? (made.set(key, make()).get(key) as T);
}
