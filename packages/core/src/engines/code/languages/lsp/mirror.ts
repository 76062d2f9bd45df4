import { type Dirent, lstatSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import { ancestors, bytesIfReadable, contains, entriesOf, repositoryTop, withSlashes } from "../../../../host/paths.js";
import { yieldToEventLoop } from "../../../../host/waiting.js";
import type { Overlay } from "./project-files.js";
import type { ServerEntry } from "./servers/entry.js";

/**
 * A stand-in for a workspace, for programs that write beside the sources. Sources are copies, so that they can be
 * shown as they were before a change. Everything else, up to the repository's neighbours, is a link to the real thing.
 */
export class Mirror {
  readonly #base: string;

  constructor(
    private readonly entry: ServerEntry,
    root: string,
    private readonly top: string,
  ) {
    this.#base = withSlashes(dirname(repositoryTop(root) ?? root));
  }

  toMirror(real: string): string {
    return contains(this.#base, real) && !contains(this.top, real) && !this.#isForeign(real)
      ? posix.join(this.top, posix.relative(this.#base, real))
      : real;
  }

  toReal(path: string): string {
    return contains(this.top, path) ? posix.join(this.#base, posix.relative(this.top, path)) : path;
  }

  /** The folders that were made, by their real paths. */
  #folders = new Map<string, Set<string>>();

  /** A dependency beside the repository is known to the server by its own path. */
  #isForeign(real: string): boolean {
    return !this.#folders.has(posix.join(this.#base, posix.relative(this.#base, real).split("/")[0] ?? ""));
  }

  /** A copy is written only if it differs, as build tools go by its time. */
  async update(files: string[], overlay: Overlay = new Map()): Promise<void> {
    const copied = new Set([...files, ...overlay.keys()]);
    this.#folders = new Map();
    for (const file of copied) {
      for (const path of ancestors(file)) {
        if (path === this.#base || !contains(this.#base, path)) break;
        const parent = dirname(path);
        this.#folders.set(parent, (this.#folders.get(parent) ?? new Set()).add(posix.basename(path)));
      }
    }
    await this.#updateFolder(this.#base, this.top, (file) =>
      overlay.has(file) ? overlay.get(file) : bytesIfReadable(file),
    );
  }

  async #updateFolder(real: string, made: string, contentOf: (file: string) => string | Buffer | undefined) {
    // Writing through what used to be a link would change the workspace.
    if (!lstatSync(made, { throwIfNoEntry: false })?.isDirectory()) {
      rmSync(made, { force: true });
      mkdirSync(made, { recursive: true });
    }
    const own = this.#folders.get(real) ?? new Set();
    const present = new Map(entriesOf(made).map((entry) => [entry.name, entry]));
    const { manifests, generates = [] } = this.entry;
    const generated = manifests.some((name) => own.has(name)) ? generates : [];
    const linked = new Set(entriesOf(real).map(({ name }) => name));
    for (const name of new Set([...own, ...linked, ...present.keys()])) {
      const [from, to, found] = [posix.join(real, name), posix.join(made, name), present.get(name)];
      await yieldToEventLoop();
      if (this.#folders.has(from)) await this.#updateFolder(from, to, contentOf);
      else if (own.has(name)) copy(contentOf(from), to, found);
      else if (generated.includes(name) ? found?.isSymbolicLink() : !(linked.has(name) && found?.isSymbolicLink())) {
        remove(to);
        if (linked.has(name) && !generated.includes(name)) symlinkSync(from, to);
      }
    }
  }
}

const remove = (path: string) => rmSync(path, { recursive: true, force: true });

function copy(content: string | Buffer | undefined, to: string, found: Dirent | undefined): void {
  if (content !== undefined && found?.isFile() && bytesIfReadable(to)?.equals(Buffer.from(content))) return;
  remove(to);
  if (content !== undefined) writeFileSync(to, content, { flag: "wx" });
}
