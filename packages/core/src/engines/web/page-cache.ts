import { LRUCache } from "lru-cache";
import type { Service } from "../../contract/tool.js";
import type { FetchedPage } from "./fetch-page.js";

/** Long pages, kept briefly so that their later parts cost no second download and fit the first. */
export type PageCache = Pick<Map<string, FetchedPage>, "get" | "delete" | "clear"> & {
  set(key: string, page: FetchedPage): void;
};

export const pageCache: Service<PageCache> = {
  scope: "registry",
  create: () =>
    new LRUCache<string, FetchedPage>({
      max: 32,
      ttl: 5 * 60_000,
      ttlAutopurge: true,
      maxSize: 20_000_000,
      sizeCalculation: (page) => page.content.length + 1,
    }),
  close: (cache) => cache.clear(),
};
