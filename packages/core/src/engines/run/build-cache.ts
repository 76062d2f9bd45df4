import { existsSync, lstatSync, mkdtempSync, readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DAY_MS, MEGABYTE } from "../../contract/limits.js";
import { ensurePrivateFolder } from "../../host/state-folder.js";
import { prune } from "./prune.js";

const LIMITS = { bytes: 1024 * MEGABYTE, ageMs: 30 * DAY_MS };
const FORMAT = "v1";

/** Written before the compiler starts, and after it has succeeded. */
const STARTED = "started";
export const FINISHED = "finished";

/** Built programs, in the state folder. Each build has a folder of its own, so that calls at once cannot clash. */
export class BuildCache {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = ensurePrivateFolder(path.join(home, "builds"));
  }

  /** A finished build of that key, none of whose inputs has changed since it began. */
  find(key: string, inputsOf: (build: string) => string[]): string | undefined {
    const found = readdirSync(this.#folder)
      .filter((name) => name.startsWith(`${FORMAT}-${key}-`))
      .map((name) => path.join(this.#folder, name))
      .find((build) => isFresh(build, inputsOf));
    return found && markUsed(found);
  }

  create(key: string): string {
    const build = mkdtempSync(path.join(this.#folder, `${FORMAT}-${key}-`));
    writeFileSync(path.join(build, STARTED), "");
    void prune(this.#folder, LIMITS);
    return build;
  }

  /** A lasting folder for a compiler's own cache. */
  shared(key: string): string {
    return markUsed(ensurePrivateFolder(path.join(this.#folder, `${FORMAT}-shared-${key}`)));
  }
}

function markUsed(folder: string): string {
  utimesSync(folder, new Date(), new Date());
  return folder;
}

function isFresh(build: string, inputsOf: (build: string) => string[]): boolean {
  if (!existsSync(path.join(build, FINISHED))) return false;
  try {
    const began = statSync(path.join(build, STARTED)).mtimeMs;
    // Not mtime, which `mv` and `cp -p` carry over from an older file.
    return inputsOf(build).every((input) => Math.max(statSync(input).ctimeMs, lstatSync(input).ctimeMs) < began);
  } catch {
    return false;
  }
}
