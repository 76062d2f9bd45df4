import type { Service } from "../../contract/tool.js";

/** What a session has been told that searches leave out, so that it hears of each file once. */
export class LeftOut {
  readonly #told = new Set<string>();

  /** The `items` that the session has not been told of yet. They count as told from now on. `key` names the reason and the file. */
  news<T>(items: readonly T[], key: (item: T) => string): T[] {
    return items.filter((item) => !this.#told.has(key(item)) && this.#told.add(key(item)));
  }
}

export const leftOut: Service<LeftOut> = { scope: "session", create: () => new LeftOut() };
