import { readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { digest } from "../../../../host/digest.js";
import { entriesOf } from "../../../../host/paths.js";
import { decodeText } from "../../../../host/text/decode.js";
import { yieldToEventLoop } from "../../../../host/waiting.js";
import type { ServerEntry } from "./servers/entry.js";
import { isSourceOf } from "./servers/index.js";

/** Dependencies and build output that no ignore rule hides. */
export const INSTALLED = /(^|\/)(node_modules|site-packages|target\/(debug|release|package))\//;

/** Texts that stand in for the files on disk. Undefined for a file that is not there. */
export type Overlay = Map<string, string | undefined>;

export interface DiskChange {
  path: string;
  kind: "created" | "changed" | "deleted";
}

/** Changes whenever the file or folder does. */
export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "";
}

/** Undefined for a file that has gone, cannot be read, or is not text. */
export async function textOnDisk(path: string): Promise<string | undefined> {
  try {
    return (await decodeText(readFileSync(path)))?.text;
  } catch {
    return undefined;
  }
}

/** The files that a server reads, as they were when last looked at. Looking, unlike watching, cannot miss a change. */
export class ProjectFiles {
  #known = new Map<string, { stamp: string; digest: string; isConditional: boolean }>();

  constructor(private readonly entry: ServerEntry) {}

  get paths(): string[] {
    return [...this.#known.keys()];
  }

  get sources(): string[] {
    return this.paths.filter((path) => isSourceOf(this.entry, path));
  }

  /** The sources that a build may leave out. */
  get conditional(): string[] {
    return [...this.#known].flatMap(([path, { isConditional }]) => (isConditional ? path : []));
  }

  /** What changed since the last look. `listed` are the files that are not ignored; `also` counts anyway. */
  async scan(listed: string[], also: Iterable<string>): Promise<DiskChange[]> {
    const { manifests, watches = [] } = this.entry;
    const names = new Set([...manifests, ...watches]);
    const matters = (path: string) => isSourceOf(this.entry, path) || names.has(posix.basename(path));
    const parents = new Set(listed.filter(matters).map((path) => posix.dirname(path)));
    // Generated code and lock files are often ignored, and lie beside files that are not.
    const beside = [...parents].flatMap((parent) =>
      entriesOf(parent).flatMap((entry) => (entry.isDirectory() ? [] : posix.join(parent, entry.name))),
    );
    const old = this.#known;
    const present: typeof old = new Map();
    const changes: DiskChange[] = [];
    for (const path of new Set([...beside, ...also, ...old.keys()].filter(matters).sort())) {
      await yieldToEventLoop();
      const [before, stamp] = [old.get(path), stampOf(path)];
      const now = before?.stamp === stamp ? before : { stamp, ...(await this.#read(path)) };
      if (stamp) present.set(path, now);
      if (before ? now !== before : stamp)
        changes.push({ path, kind: !stamp ? "deleted" : before ? "changed" : "created" });
    }
    this.#known = present;
    return changes;
  }

  async #read(path: string) {
    const text = (await textOnDisk(path)) ?? "";
    return { digest: digest(text), isConditional: this.entry.conditional?.matches(path, text) ?? false };
  }

  /** Whether no known file has changed since the last look. */
  get isCurrent(): boolean {
    return [...this.#known].every(([path, { stamp }]) => stampOf(path) === stamp);
  }

  /** The same for the same texts. */
  fingerprint(overlay: Overlay): string {
    const rows = [...this.#known].flatMap(([path, file]) => (overlay.has(path) ? [] : `${path} ${file.digest}`));
    for (const [path, text] of overlay) if (text !== undefined) rows.push(`${path} ${digest(text)}`);
    return digest(rows.sort().join("\n"));
  }
}
