// Projects that refer to each other read each other's build output, so tsc must write. It does so in a copy.
import { constants } from "node:fs";
import { copyFile, mkdir, readdir, symlink } from "node:fs/promises";
import path from "node:path";
import { ancestors, contains, isFile, realLocation } from "../../../host/paths.js";

const READ_BY_TSC = /\.([cm]?[jt]sx?|json|vue)$/;
const MARKS_A_CACHE = ["pyvenv.cfg", "CACHEDIR.TAG"];

export class Mirror {
  constructor(
    private readonly top: string,
    private readonly home: string,
    private readonly signal: AbortSignal,
  ) {}

  /** The copy keeps the whole path, so that `../` leads where it did. */
  copyOf(original: string): string {
    return path.join(this.home, original.slice(path.parse(original).root.length));
  }

  /** Text in which paths into the copy are the originals again. */
  restore(text: string): string {
    return text.replaceAll(this.home + path.sep, path.parse(this.top).root);
  }

  async make(): Promise<void> {
    await this.#copy(this.top);
    // Packages and shared configuration may lie further up.
    for (const above of [...ancestors(this.top)].slice(1)) {
      for (const name of await readdir(above).catch(() => [])) {
        const original = path.join(above, name);
        if (contains(original, this.top)) continue;
        if (name === "node_modules") await this.#linkPackages(original);
        else if (/^(package|tsconfig.*)\.json$/.test(name)) await this.#link(original);
      }
    }
  }

  async #copy(folder: string): Promise<void> {
    this.signal.throwIfAborted();
    await mkdir(this.copyOf(folder), { recursive: true });
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    if (folder !== this.top && entries.some(({ name }) => MARKS_A_CACHE.includes(name))) return;
    for (const entry of entries) {
      const original = path.join(folder, entry.name);
      if (entry.name === ".git" || original === this.home) continue;
      if (entry.name === "node_modules") await this.#linkPackages(original);
      else if (entry.isDirectory()) await this.#copy(original);
      // A link to a file is copied as that file: tsc would write through it.
      else if (READ_BY_TSC.test(entry.name) && isFile(original)) {
        await copyFile(original, this.copyOf(original), constants.COPYFILE_FICLONE);
      } else if (entry.isSymbolicLink()) await this.#link(original);
    }
  }

  /** One by one, as a workspace's own packages must lead into the copy, and .tmp and .cache get written. */
  async #linkPackages(folder: string): Promise<void> {
    await mkdir(this.copyOf(folder), { recursive: true });
    for (const name of await readdir(folder).catch(() => [])) {
      if (name.startsWith("@")) await this.#linkPackages(path.join(folder, name));
      else if (!/^\.(tmp|cache|tsbuildinfo)|\.tsbuildinfo$/.test(name)) await this.#link(path.join(folder, name));
    }
  }

  async #link(original: string): Promise<void> {
    const real = realLocation(original);
    const isCopied =
      contains(this.top, real) && !path.relative(this.top, real).split(path.sep).includes("node_modules");
    await symlink(isCopied ? this.copyOf(real) : real, this.copyOf(original), "junction");
  }
}
