import { basename, dirname } from "node:path";
import type { PathEffect } from "../contract/effects.js";
import { ToolError } from "../contract/errors.js";
import { MAX_FILE_BYTES } from "../contract/limits.js";
import type { Place } from "../contract/tool.js";
import { notFound } from "../host/not-found.js";
import { contains } from "../host/paths.js";
import { commonEnds } from "../host/text/common-ends.js";
import type { TextFile } from "../host/text/decode.js";
import { pathIsDirectoryError, requireText } from "../host/text/read-file.js";
import { type Splice, spliceBytes } from "../host/text/splice.js";
import type { Step } from "./change.js";
import type { Entry } from "./entry.js";
import type { Reversal } from "./journal/record.js";
import { Overlay } from "./overlay.js";

export interface WriteOptions {
  /** The old text matched exactly, once, with no line range, so the edit is safe even if the file has changed. */
  exact?: boolean;
}

/** What a user's own tool may do with a draft. The other members are ours, and may change. */
export type PublicDraft = Pick<
  Draft,
  "warnings" | "bytes" | "write" | "splice" | "writeText" | "setMode" | "remove" | "move"
> & { text(path: string): Promise<{ text: string }> };

/** A change being planned. It reads the disk, sees its own earlier steps, and writes nothing. Paths are the caller's. */
export class Draft {
  /** For the caller, once the change is allowed. A plan may be thrown away, and its warnings with it. */
  readonly warnings: string[] = [];
  /** Set if this change takes others back. */
  reversal?: Reversal;

  readonly #disk: Overlay;
  readonly #named = new Set<string>();
  readonly #reads = new Set<string>();
  /** For a real path that was reached through a symlink, the link's path, which a rule may name. */
  readonly #linkPaths = new Map<string, string>();
  readonly #inexact = new Set<string>();
  readonly #decoded = new Map<string, TextFile>();
  readonly #encodings = new Map<string, string>();

  constructor(private readonly place: Place) {
    this.#disk = new Overlay(place);
  }

  /** The text that the plan last read of each file, by real path. */
  get texts(): ReadonlyMap<string, TextFile> {
    return this.#decoded;
  }

  /** The steps of the files in `texts`. */
  get filesRead(): Step[] {
    return this.#disk.visited.filter(({ path }) => this.#decoded.has(path));
  }

  /** The files whose content the plan used, and a diff may show. */
  get reads(): PathEffect[] {
    return [...this.#reads].map((path) => ({ kind: "read", path }));
  }

  /** The paths that an error could reveal something of: a file's text or size, or the names beside a missing one. */
  get consulted(): PathEffect[] {
    return [...new Set([...this.#named, ...this.#reads])].map((path) => ({ kind: "read", path }));
  }

  /** The plan's steps, and the effects that the gate must allow before they are written. */
  finish(): { steps: Step[]; writes: PathEffect[] } {
    const steps = this.#disk.changes();
    const movedAway = new Set(steps.map(({ from }) => from));
    const parents = new Set(steps.map(({ path }) => dirname(path)));
    const writes = steps.flatMap(({ path, before, after }): PathEffect[] => {
      // Permission to create a file also covers its missing parent folders.
      if (!before && parents.has(path)) return [];
      // Undo removes only what a tool made, and only while it is as the tool left it.
      const kind = after || movedAway.has(path) || this.reversal ? "write" : "delete";
      const linkPath = this.#linkPaths.get(path) ?? path;
      return [{ kind, path, link: true }, ...(linkPath === path ? [] : [{ kind: "write", path: linkPath } as const])];
    });
    return { steps, writes };
  }

  /** Whether every edit to the file at this real path was `exact`. */
  isExact(real: string): boolean {
    return !this.#inexact.has(real);
  }

  /** Undefined if there is no such file. */
  bytes(path: string): Buffer | undefined {
    return this.#file(path, MAX_FILE_BYTES).after?.bytes;
  }

  /** Like `bytes`, for a file of any size that can be journalled. */
  bytesToReplace(path: string): Buffer | undefined {
    return this.#file(path).after?.bytes;
  }

  async text(path: string): Promise<TextFile> {
    const { path: real, after } = this.#file(path, MAX_FILE_BYTES);
    const known = this.#decoded.get(real);
    if (known && known.bytes === after?.bytes) return known;
    const file = await requireText(after?.bytes, this.place.resolve(path), this.place, this.#encodings.get(real));
    this.#decoded.set(real, file);
    return file;
  }

  /** The encodings that the caller named, by real path. */
  get encodings(): ReadonlyMap<string, string> {
    return this.#encodings;
  }

  /** Has the plan read and write a file in this encoding. */
  nameEncoding(path: string, encoding: string | undefined): void {
    if (encoding) this.#encodings.set(this.#file(path).path, encoding);
  }

  /** Where a file's encoding and line endings are looked up, and the encoding that was named for it. */
  originOf(path: string): { path: string; encoding?: string } {
    return { path: this.place.resolve(path), encoding: this.#encodings.get(this.#file(path).path) };
  }

  write(path: string, bytes: Buffer, { exact }: WriteOptions = {}): void {
    if (!Buffer.isBuffer(bytes)) throw new TypeError("draft.write takes a Buffer. For a string, use writeText.");
    if (path.endsWith("/")) {
      const hint = "Name a file in it; its folders are made with it.";
      throw new ToolError("invalid_arguments", `${path} names a folder.`, hint);
    }
    const step = this.#file(path);
    const old = step.after ?? (step.before?.kind === "file" ? step.before : undefined);
    step.after = { ...old, kind: "file", bytes };
    this.#disk.countWritten(step);
    if (!exact) this.#inexact.add(step.from ?? step.path);
  }

  /** Offsets count in the `text` that this draft now gives for the file. */
  async splice(path: string, splices: readonly Splice[], options?: WriteOptions): Promise<void> {
    this.write(path, await spliceBytes(await this.text(path), splices), options);
  }

  /** Makes `text` give this for the file, which keeps its encoding. A new file is UTF-8. */
  async writeText(path: string, text: string): Promise<void> {
    if (!this.bytes(path)) return this.write(path, Buffer.from(text));
    const old = (await this.text(path)).text;
    // From the start of a line, so that no character is split.
    const start = old.slice(0, commonEnds(old, text).start).lastIndexOf("\n") + 1;
    await this.splice(path, [{ start, end: old.length, text: text.slice(start) }]);
  }

  setMode(path: string, mode: number): void {
    const step = this.#file(path);
    if (!step.after) throw notFound(step.path, this.place);
    step.after = { ...step.after, mode: mode & 0o777 };
  }

  /** Removes a file, or a symlink itself. */
  remove(path: string): void {
    const step = this.#existing(path);
    if (step.after?.kind === "folder") throw pathIsDirectoryError(this.place.display(step.path));
    this.removeTree(path);
  }

  /** Removes anything, with all that is in it. Gives the real paths. */
  removeTree(path: string): string[] {
    return this.#disk.tree(this.#existing(path)).map((step) => {
      this.#take(step);
      this.#inexact.add(step.from ?? step.path);
      return step.path;
    });
  }

  /** Moves a file, a folder, or a symlink itself. */
  move(path: string, destination: string): void {
    const source = this.#existing(path);
    const found = this.#disk.at(this.place.resolve(destination));
    // Where the disk ignores letter case, a file's new name may lead to the file itself.
    const target = found === source ? this.#disk.asSpelt(this.place.resolve(destination)) : found;
    const [from, to] = [source.path, target.path].map(this.place.display);
    if (target.after) {
      const hint =
        source === target
          ? "It has that name already."
          : target.after.kind === "folder"
            ? `Give the whole new path, such as ${to}/${basename(source.path)}.`
            : "Choose another name, or delete it first.";
      throw new ToolError("already_exists", `${to} already exists. Nothing was changed.`, hint);
    }
    if (contains(source.path, target.path)) {
      throw new ToolError("invalid_arguments", `${from} cannot be moved into itself.`, "Choose a place outside it.");
    }
    for (const step of this.#disk.tree(source)) {
      const moved = this.#disk.at(target.path + step.path.slice(source.path.length));
      Object.assign(moved, { from: step.from ?? step.path, after: this.#take(step) });
    }
  }

  /** Notes that an error may say something of this path, though the plan does not open it. */
  consult(path: string): void {
    this.#named.add(this.place.resolve(path));
  }

  /** For undo: what is at a real path, of whatever kind. */
  entry(real: string): Entry | undefined {
    const step = this.#disk.asSpelt(real);
    if (step.after?.kind === "file") this.#reads.add(real);
    return step.after;
  }

  /** For undo: whether the plan takes away what is at a real path. */
  removes(real: string): boolean {
    return this.#disk.isRemoved(real);
  }

  /** For undo: puts anything, or nothing, at a real path. */
  restore(real: string, after: Entry | undefined, from?: string): void {
    Object.assign(this.#disk.asSpelt(real), { after, from });
    if (after?.kind === "file") this.#reads.add(real);
  }

  /** Moving a file counts as reading it, or a secret could be given a harmless name. */
  #take(step: Step): Entry | undefined {
    const { after } = step;
    if (after?.kind === "file") this.#reads.add(step.path);
    step.after = undefined;
    return after;
  }

  #existing(given: string): Step {
    const absolute = this.place.resolve(given);
    this.#named.add(absolute);
    const step = this.#disk.at(absolute);
    if (!step.after) throw notFound(absolute, this.place);
    return step;
  }

  #file(given: string, limit?: number): Step {
    const absolute = this.place.resolve(given);
    this.#named.add(absolute);
    const step = this.#disk.follow(absolute, limit);
    if (step.after?.kind === "folder") throw pathIsDirectoryError(this.place.display(absolute));
    if (step.path !== absolute) this.#linkPaths.set(step.path, absolute);
    if (step.before?.kind === "file") this.#reads.add(absolute).add(step.path);
    return step;
  }
}
