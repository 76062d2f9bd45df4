import { type Dirent, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { posix } from "node:path";
import { digest } from "../../../../host/digest.js";
import { realLocation, withSlashes } from "../../../../host/paths.js";
import { decodeAtOnce } from "../../../../host/text/choose-format.js";
import { LIB_FILES, LIB_FOLDER } from "./compiler.js";
import { HELPER_TYPES_FOLDER, helperTypesFile, isHelperTypes } from "./components/helper-types.js";

export interface Source {
  text: string;
  version: string;
}

/** Texts that stand in for what is on disk, by absolute path with `/`. Undefined hides a file. */
export type Overlay = ReadonlyMap<string, string | undefined>;

/** A file may change again within one tick of its clock, so a younger time stamp proves nothing. */
const STAMP_SETTLES_MS = 2000;

const sourceOf = (text: string): Source => ({ text, version: digest(text) });

export function remembered<Key, T>(memo: Map<Key, T>, key: Key, find: () => T): T {
  if (!memo.has(key)) memo.set(key, find());
  return memo.get(key) as T;
}

function orMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The file system, asked once per request. Texts are kept between requests for as long as their time stamps hold. */
export class Disk {
  readonly #stats = new Map<string, Stats | undefined>();
  readonly #listings = new Map<string, Dirent[]>();
  readonly #realPaths = new Map<string, string>();
  readonly #current = new Map<string, Source | undefined>();
  readonly #settled = new Map<string, Source & { stamp: string }>();

  refresh(): void {
    for (const memo of [this.#stats, this.#listings, this.#realPaths, this.#current]) memo.clear();
  }

  stat(path: string): Stats | undefined {
    return remembered(this.#stats, path, () => orMissing(() => statSync(path, { throwIfNoEntry: false })));
  }

  list(folder: string): Dirent[] {
    return remembered(
      this.#listings,
      folder,
      () => orMissing(() => readdirSync(folder, { withFileTypes: true })) ?? [],
    );
  }

  realPath(path: string): string {
    return remembered(this.#realPaths, path, () => withSlashes(realLocation(path)));
  }

  read(path: string): Source | undefined {
    return remembered(this.#current, path, () => {
      const stats = this.stat(path);
      if (!stats?.isFile()) return undefined;
      const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
      const known = this.#settled.get(path);
      if (known?.stamp === stamp) return known;
      const source = orMissing(() => sourceOf(decode(readFileSync(path), path)));
      if (source && Date.now() - stats.ctimeMs > STAMP_SETTLES_MS) this.#settled.set(path, { ...source, stamp });
      return source;
    });
  }
}

/** As `decodeText` does, so that offsets agree with the write path's. */
const decode = (bytes: Buffer, path: string) => decodeAtOnce(bytes, { path }) ?? bytes.toString();

/** The disk as it is now, or as it was before a change, or as it would be after one. */
export class View {
  readonly #sources: Map<string, Source | undefined>;
  /** The entries that the overlay gives each folder, and whether they are files. */
  readonly #added = new Map<string, Map<string, boolean>>();

  constructor(
    private readonly disk: Disk,
    overlay: Overlay = new Map(),
  ) {
    this.#sources = new Map([...overlay].map(([path, text]) => [path, text === undefined ? text : sourceOf(text)]));
    for (const [path, text] of overlay) {
      for (let at = path; text !== undefined && at !== posix.dirname(at); at = posix.dirname(at)) {
        remembered(this.#added, posix.dirname(at), () => new Map()).set(posix.basename(at), at === path);
      }
    }
  }

  source(path: string): Source | undefined {
    const lib = LIB_FILES.get(path);
    if (lib !== undefined) return { text: lib, version: "lib" };
    if (isHelperTypes(path)) return this.disk.read(helperTypesFile(path));
    return this.#sources.has(path) ? this.#sources.get(path) : this.disk.read(path);
  }

  isFile(path: string): boolean {
    if (this.#sources.has(path)) return this.#sources.get(path) !== undefined;
    return (
      LIB_FILES.has(path) || (this.disk.stat(isHelperTypes(path) ? helperTypesFile(path) : path)?.isFile() ?? false)
    );
  }

  isFolder(path: string): boolean {
    if (path.endsWith(HELPER_TYPES_FOLDER)) return true;
    return path === LIB_FOLDER || this.#added.has(path) || (this.disk.stat(path)?.isDirectory() ?? false);
  }

  realPath(path: string): string {
    return this.disk.realPath(path);
  }

  entries(folder: string): { files: string[]; directories: string[] } {
    const kinds = new Map(this.#added.get(folder));
    for (const entry of this.disk.list(folder)) {
      const path = `${folder}/${entry.name}`;
      const kind = entry.isSymbolicLink() ? this.disk.stat(path) : entry;
      if (kind?.isDirectory() || (kind?.isFile() && !this.#sources.has(path))) kinds.set(entry.name, kind.isFile());
    }
    const names = [...kinds.keys()].sort();
    return { files: names.filter((name) => kinds.get(name)), directories: names.filter((name) => !kinds.get(name)) };
  }
}
