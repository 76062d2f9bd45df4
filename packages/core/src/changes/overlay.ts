import { readdirSync } from "node:fs";
import path from "node:path";
import { ToolError } from "../contract/errors.js";
import type { Place } from "../contract/tool.js";
import { Locator } from "../host/locator.js";
import { MAX_LINK_HOPS } from "../host/paths.js";
import { twinOf, withListedName } from "../host/platform/file-names.js";
import { specialFileError, tooLargeError } from "../host/text/read-file.js";
import { refuseCaseTwins } from "./case-twins.js";
import { isBelowReplacedLink, MAX_CHANGE_BYTES, MAX_CHANGE_PATHS, oversizeError, type Step } from "./change.js";
import { isStorable, NO_BYTES, readEntry, sameEntry, statListed } from "./entry.js";

/** The disk as it would be after some steps. It reads each path once, and writes nothing. Paths are absolute. */
export class Overlay {
  readonly #steps = new Map<string, Step>();
  readonly #locator = new Locator();
  readonly #written = new Map<string, number>();
  #bytesRead = 0;
  #bytesWritten = 0;

  constructor(private readonly place: Place) {}

  /** Every path that was looked at, changed or not. */
  get visited(): Step[] {
    return [...this.#steps.values()];
  }

  /** The steps that change something, with the folders that they need. */
  changes(): Step[] {
    for (const step of this.visited) if (step.after && !step.before) this.#makeParent(step.path);
    for (const { path: made, before, after } of this.visited) {
      const twin = after && !before && twinOf(made);
      if (twin) this.#load(twin, MAX_CHANGE_BYTES);
    }
    refuseCaseTwins(this.visited, this.place);
    const changed = this.visited.filter(({ before, after }) => !sameEntry(before, after));
    const bytes = changed.reduce(
      (sum, { before, after }) => sum + Math.max(before?.bytes.length ?? 0, after?.bytes.length ?? 0),
      0,
    );
    const moved = changed.filter((step) => this.#isMove(step));
    const movedBytes = moved.reduce((sum, { after }) => sum + (after?.bytes.length ?? 0), 0);
    refuseOversize(changed.length - moved.length, bytes - movedBytes);
    return changed.map((step) => (this.#isMove(step) ? step : { ...step, from: undefined }));
  }

  /** The step at a path, to read or to change. A symlink at its end is not followed. */
  at(absolute: string, limit = MAX_CHANGE_BYTES): Step {
    const located = this.#locate(absolute);
    const listed = this.#steps.has(located) ? located : withListedName(located);
    return this.#load(this.isRemoved(listed) ? located : listed, limit);
  }

  /** Like `at`, but a name in another letter case is another name, whatever the disk makes of it. */
  asSpelt(absolute: string): Step {
    return this.#load(this.#locate(absolute), MAX_CHANGE_BYTES);
  }

  #locate(absolute: string): string {
    const real = this.#locator.link(absolute);
    return real !== absolute && isBelowReplacedLink(absolute, this.#steps) ? absolute : real;
  }

  /** Like `at`, but follows symlinks, as the steps so far leave them. */
  follow(absolute: string, limit = MAX_CHANGE_BYTES): Step {
    let step = this.at(absolute, limit);
    for (let hops = 0; step.after?.kind === "symlink"; hops++) {
      if (hops === MAX_LINK_HOPS) {
        throw new ToolError("io_error", `${this.place.display(absolute)} is a loop of symlinks.`, "Repair the link.");
      }
      const target = step.after.bytes.toString();
      step = this.at(path.isAbsolute(target) ? target : `${path.dirname(step.path)}${path.sep}${target}`, limit);
    }
    return step;
  }

  /** Refuses as soon as the new content passes the limit, before a plan can fill the memory with it. */
  countWritten({ path, after }: Step): void {
    const size = after?.bytes.length ?? 0;
    this.#bytesWritten += size - (this.#written.get(path) ?? 0);
    this.#written.set(path, size);
    refuseOversize(0, this.#bytesWritten);
  }

  isRemoved(real: string): boolean {
    const step = this.#steps.get(real);
    return step !== undefined && !step.after;
  }

  /** A step and, for a folder, all that is below it on disk, parents first. */
  tree(top: Step): Step[] {
    const steps = [top];
    for (const { path: folder, before } of steps) {
      if (before?.kind !== "folder") continue;
      for (const name of readdirSync(folder).sort()) {
        refuseOversize(steps.length + 1, 0);
        const step = this.#load(path.join(folder, name), MAX_CHANGE_BYTES);
        if (!step.before) throw this.#unreadableName(step.path);
        steps.push(step);
      }
    }
    return steps;
  }

  #load(real: string, limit: number): Step {
    const known = this.#steps.get(real);
    if (known) return known;
    const stats =
      this.#locator.link(real) !== real && isBelowReplacedLink(real, this.#steps) ? undefined : statListed(real);
    if (stats && !isStorable(stats)) throw specialFileError(this.place.display(real));
    if (stats?.isFile()) {
      if (stats.size > limit) throw tooLargeError(this.place.display(real), stats.size, limit);
      this.#bytesRead += stats.size;
      refuseOversize(0, this.#bytesRead);
    }
    const entry = stats && readEntry(real, stats);
    const step = { path: real, before: entry, after: entry };
    this.#steps.set(real, step);
    return step;
  }

  #makeParent(child: string): void {
    const parent = this.#load(path.dirname(child), MAX_CHANGE_BYTES);
    if (parent.after?.kind === "folder") return;
    if (parent.after) {
      throw new ToolError(
        "io_error",
        `${this.place.display(child)} cannot be made, as ${this.place.display(parent.path)} is not a folder.`,
        "Choose another path.",
      );
    }
    parent.after = parent.before?.kind === "folder" ? parent.before : { kind: "folder", bytes: NO_BYTES };
    this.#makeParent(parent.path);
  }

  /** False if the old name is used again, or the new one was in use: those are plain writes. */
  #isMove({ from, before, after }: Step): boolean {
    const source = from === undefined ? undefined : this.#steps.get(from);
    return Boolean(source?.before && !source.after && after && !before);
  }

  #unreadableName(file: string): ToolError {
    const message = `The name of ${this.place.display(file)} is not UTF-8, or the file has just gone. Nothing was changed.`;
    return new ToolError("unsupported", message, "Try again, or use shell_exec.");
  }
}

function refuseOversize(paths: number, bytes: number): void {
  if (paths > MAX_CHANGE_PATHS) throw oversizeError("paths");
  if (bytes > MAX_CHANGE_BYTES) throw oversizeError("bytes");
}
