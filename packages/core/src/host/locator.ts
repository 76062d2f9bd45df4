import { lstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { entriesOf, realLocation } from "./paths.js";

/** A path shorter than this has too few parts for their number to matter. */
const SHORT_PATH = 100;

/**
 * `realLocation` and `linkLocation` for many paths at one moment. Those walk the whole path each time, which is
 * quadratic over a deep tree; this resolves each folder once. Its answers go stale, so make a new one for each batch.
 */
export class Locator {
  readonly #resolved = new Map<string, string>();
  readonly #plainNames = new Map<string, Set<string>>();

  real(absolute: string): string {
    const real = this.#resolved.get(absolute) ?? this.#resolve(absolute);
    this.#resolved.set(absolute, real);
    return real;
  }

  link(absolute: string): string {
    return join(this.real(dirname(absolute)), basename(absolute));
  }

  #resolve(absolute: string): string {
    // No system takes a path this long, and the recursion must stay shallow.
    if (absolute.length < SHORT_PATH || absolute.length > 4096) return realLocation(absolute);
    const located = this.link(absolute);
    return this.#isPlain(located) || isMissing(located) ? located : realLocation(located);
  }

  /** No symlink, and listed under exactly this name: some file systems also accept another letter case. */
  #isPlain(located: string): boolean {
    const folder = dirname(located);
    const names =
      this.#plainNames.get(folder) ??
      new Set(entriesOf(folder).flatMap((entry) => (entry.isFile() || entry.isDirectory() ? [entry.name] : [])));
    this.#plainNames.set(folder, names);
    return names.has(basename(located));
  }
}

function isMissing(path: string): boolean {
  try {
    return !lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return false;
  }
}
