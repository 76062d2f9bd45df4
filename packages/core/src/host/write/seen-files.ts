import type { Service } from "../../contract/tool.js";

/** What a session last saw of each file, by real path, so that a change from outside is noticed. */
export class SeenFiles {
  readonly #files = new Map<string, { hash: string; bytes?: Buffer }>();

  /** `bytes` is left out for a file too large to hold. */
  remember(path: string, hash: string, bytes?: Buffer): void {
    this.#files.set(path, { hash, bytes });
  }
}

export const seenFiles: Service<SeenFiles> = { scope: "session", create: () => new SeenFiles() };
