import path from "node:path";
import type { Database } from "../../../host/sqlite.js";
import type { Skipped } from "../../../host/walk/ripgrep.js";
import { documentOf, HOLDS_KEY, NOT_TEXT, snapshotOf, stampOf, TOO_LARGE } from "./document.js";
import { type Changes, FileStore, type IndexedFile } from "./file-store.js";
import { parseQuestion } from "./rank/question.js";
import { rank } from "./rank/rank.js";
import { retrieve } from "./rank/retrieve.js";
import { excerptOf, type Hit } from "./rank/snippet.js";
import { isSourceOrDocs } from "./roles.js";
import { VectorStore } from "./vector-store.js";

/** Indexing returns this often, so that progress is reported and cancellation and other calls get a turn. */
const SLICE_MS = 300;

/** What is on disk under `prefix`, which is empty, a folder with its `/`, or a file. Paths start at the root. */
export interface Listing {
  prefix: string;
  files: string[];
  /** Files that this caller may not read. They stay as they are, for callers that may. */
  withheld: string[];
  skipped: Skipped[];
}

/** How many passages are meant to have a vector, and how many of those lack it. */
interface Coverage {
  total: number;
  missing: number;
}

export interface Query {
  text: string;
  files: string[];
  limit: number;
  embedding?: { model: string; vector: Float32Array; weight: number };
}

interface Answer {
  hits: Hit[];
  tooLarge: string[];
  /** Source and docs that could not be read as text. */
  unread: string[];
  holdingKeys: string[];
}

/** The index of one folder. It lives in a worker. */
export class FolderIndex {
  readonly #store: FileStore;
  readonly #vectorStores = new Map<string, VectorStore>();

  constructor(
    private readonly root: string,
    private readonly database: Database,
  ) {
    this.#store = new FileStore(database);
  }

  /** The ids of the indexed files under `prefix` that are still as they were. */
  unchanged(prefix: string): number[] {
    this.#store.sync();
    const files = [...this.#store.files.values()];
    return files.filter(({ path }) => isUnder(prefix, path) && !this.#isStale(path)).map(({ id }) => id);
  }

  /** Forgets the files that are gone, and gives those that are new or may have changed. */
  compare({ prefix, files, withheld }: Listing, unchanged: number[]): string[] {
    this.#store.sync();
    const present = new Set([...files, ...withheld]);
    const removed = [...this.#store.files.keys()].filter((file) => isUnder(prefix, file) && !present.has(file));
    if (removed.length > 0) this.#store.write({ removed });
    const current = new Set(unchanged);
    return files.filter((file) => !current.has(this.#store.files.get(file)?.id ?? 0));
  }

  /** Indexes files from the front of the list for a short while, and gives how many it got through. */
  async update(files: string[]): Promise<number> {
    this.#store.sync();
    const changes = { added: [], restamped: [] } as Required<Omit<Changes, "removed">>;
    const deadline = Date.now() + SLICE_MS;
    let done = 0;
    for (const name of files) {
      if (done > 0 && Date.now() > deadline) break;
      done++;
      if (!this.#isStale(name)) continue;
      const file = this.#store.files.get(name);
      const now = snapshotOf(this.#absolute(name));
      if (file?.hash === now.hash && !isOutdated(file)) changes.restamped.push({ file, stamp: now.stamp });
      else changes.added.push(await documentOf(name, now, this.#absolute(name)));
    }
    this.#store.write(changes);
    return done;
  }

  coverage(model: string, files: string[]): Coverage {
    const vectors = this.#vectors(model);
    const keys = this.#indexed(files).flatMap(({ passages }) => passages.flatMap(({ key }) => key ?? []));
    return { total: keys.length, missing: keys.filter((key) => !vectors.has(key)).length };
  }

  /** Texts that lack a vector, from the front of the list, and how many of its files need none. */
  unembedded(model: string, files: string[], limit: number): { texts: Map<string, string>; complete: number } {
    const vectors = this.#vectors(model);
    const texts = new Map<string, string>();
    let complete = 0;
    for (const name of files) {
      const file = this.#store.files.get(name);
      const lacking = (file?.passages ?? []).map(({ key }) => (key && !vectors.has(key) ? key : undefined));
      const gists = file && lacking.some(Boolean) ? this.#store.gistsOf(file) : [];
      for (const [place, gist] of gists.entries()) {
        const key = lacking[place];
        if (key && texts.size < limit) texts.set(key, gist);
      }
      if (texts.size === 0) complete++;
      if (texts.size === limit) break;
    }
    return { texts, complete };
  }

  addVectors(model: string, entries: { key: string; vector: Float32Array }[]): void {
    this.#vectors(model).add(entries);
  }

  pruneVectors(model: string): void {
    this.#store.sync();
    const passages = [...this.#store.files.values()].flatMap((file) => file.passages);
    this.#vectors(model).prune(new Set(passages.map(({ key }) => key)));
  }

  async search({ text, files, limit, embedding }: Query): Promise<Answer> {
    this.#store.sync();
    const question = parseQuestion(text);
    const semantic = embedding && { ...embedding, vectors: this.#vectors(embedding.model) };
    const indexed = this.#indexed(files);
    const best = rank(question, retrieve(question, this.#store, indexed, semantic), limit, semantic !== undefined);
    const hits = await Promise.all(best.map((match) => excerptOf(match, this.#absolute(match.file.path), question)));
    const leftOut = (reason: string) => indexed.filter(({ hash }) => hash === reason).map((file) => file.path);
    return {
      hits: hits.filter((hit) => hit !== undefined),
      tooLarge: leftOut(TOO_LARGE).filter(isSourceOrDocs),
      unread: [...leftOut(NOT_TEXT), ...leftOut("")].filter(isSourceOrDocs),
      holdingKeys: leftOut(HOLDS_KEY),
    };
  }

  close(): void {
    this.database.close();
  }

  #absolute(file: string): string {
    return this.root + path.sep + file;
  }

  #isStale(file: string): boolean {
    const indexed = this.#store.files.get(file);
    return !indexed || isOutdated(indexed) || indexed.stamp !== stampOf(this.#absolute(file));
  }

  #indexed(files: string[]): IndexedFile[] {
    return files.map((file) => this.#store.files.get(file)).filter((file) => file !== undefined);
  }

  #vectors(model: string): VectorStore {
    const vectors = this.#vectorStores.get(model) ?? new VectorStore(this.database, model);
    this.#vectorStores.set(model, vectors);
    vectors.sync();
    return vectors;
  }
}

/** Indexed by a release that did not keep the spelling of names. Reading the file again keeps its vectors, unlike a new format. */
const isOutdated = ({ passages: [first] }: IndexedFile) => first !== undefined && first.spelt === undefined;

const isUnder = (prefix: string, file: string) =>
  prefix === "" || (prefix.endsWith("/") ? file.startsWith(prefix) : file === prefix);
