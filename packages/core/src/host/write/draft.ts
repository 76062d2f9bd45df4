import { ToolError } from "../../contract/errors.js";
import type { Place } from "../../contract/tool.js";
import { notFound } from "../not-found.js";
import { realLocation } from "../paths.js";
import type { TextFile } from "../text/decode.js";
import { readBytes, requireText } from "../text/read-file.js";
import { type Splice, spliceBytes } from "../text/splice.js";
import type { Change, FileChange } from "./change.js";

/** A change being planned. It reads the disk, sees its own earlier steps, and writes nothing. Paths are the caller's. */
export class Draft {
  readonly #files = new Map<string, FileChange>();

  constructor(private readonly place: Place) {}

  /** Every path that the plan looked at. */
  get consulted(): string[] {
    return [...this.#files.keys()];
  }

  get change(): Change {
    const files = [...this.#files.values()];
    const movedAway = new Set(files.map(({ from }) => from));
    const same = ({ before, after }: FileChange) => (before && after ? before.equals(after) : before === after);
    return files.filter((file) => !movedAway.has(file.path) && (file.from !== undefined || !same(file)));
  }

  /** Undefined if there is no such file. */
  bytes(path: string): Buffer | undefined {
    return this.#file(path).after;
  }

  text(path: string): Promise<TextFile> {
    return requireText(this.bytes(path), this.place.resolve(path), this.place);
  }

  write(path: string, bytes: Buffer, _how: { exact?: boolean } = {}): void {
    this.#file(path).after = bytes;
  }

  /** Offsets count in the `text` that this draft now gives for the file. */
  async splice(path: string, splices: readonly Splice[], _how: { exact?: boolean } = {}): Promise<void> {
    this.write(path, await spliceBytes(await this.text(path), splices));
  }

  setMode(_path: string, _mode: number): void {}

  remove(path: string): void {
    this.#existing(path).after = undefined;
  }

  move(path: string, destination: string): void {
    const source = this.#existing(path);
    const target = this.#file(destination);
    if (target.before || target.after) {
      throw new ToolError(
        "already_exists",
        `${this.place.display(target.path)} already exists.`,
        "Choose another name.",
      );
    }
    Object.assign(target, { from: source.path, before: source.before, after: source.after });
    source.after = undefined;
  }

  #existing(path: string): FileChange {
    const file = this.#file(path);
    if (!file.after) throw notFound(this.place.resolve(path), this.place);
    return file;
  }

  #file(given: string): FileChange {
    const path = realLocation(this.place.resolve(given));
    let file = this.#files.get(path);
    if (!file) {
      file = { path };
      this.#files.set(path, file);
      file.before = file.after = readBytes(path, this.place);
    }
    return file;
  }
}
