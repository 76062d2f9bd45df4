import type { Service } from "../../contract/tool.js";
import type { FetchedPage } from "./fetch-page.js";

const LIFE_MS = 5 * 60_000;
const MAX_PAGES = 32;
const MAX_CHARACTERS = 20_000_000;

/** Long pages, kept briefly so that their later parts cost no second download and fit the first. */
export class PageCache {
  /** Oldest first. */
  readonly #entries = new Map<string, { page: FetchedPage; expiry: NodeJS.Timeout }>();

  get(url: URL, raw: boolean): FetchedPage | undefined {
    return this.#entries.get(keyOf(url, raw))?.page;
  }

  set(url: URL, raw: boolean, page: FetchedPage): void {
    const key = keyOf(url, raw);
    this.#drop(key);
    this.#entries.set(key, { page, expiry: setTimeout(() => this.#drop(key), LIFE_MS).unref() });
    for (const oldest of this.#entries.keys()) if (this.#isOverfull()) this.#drop(oldest);
  }

  delete(url: URL, raw: boolean): void {
    this.#drop(keyOf(url, raw));
  }

  clear(): void {
    for (const key of this.#entries.keys()) this.#drop(key);
  }

  #isOverfull(): boolean {
    const characters = [...this.#entries.values()].reduce((sum, { page }) => sum + page.content.length, 0);
    return this.#entries.size > MAX_PAGES || characters > MAX_CHARACTERS;
  }

  #drop(key: string): void {
    clearTimeout(this.#entries.get(key)?.expiry);
    this.#entries.delete(key);
  }
}

const keyOf = (url: URL, raw: boolean) => `${raw} ${url.href.split("#")[0]}`;

export const pageCache: Service<PageCache> = {
  scope: "registry",
  create: () => new PageCache(),
  close: (cache) => cache.clear(),
};
