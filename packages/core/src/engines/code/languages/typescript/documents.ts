import { type TS, ts } from "./compiler.js";

const registry = ts.createDocumentRegistry(ts.sys.useCaseSensitiveFileNames);

/** A declaration file reads the same under any options, and most of a monorepo's text is its dependencies' ones. */
const DECLARATIONS = "declarations" as TS.DocumentRegistryBucketKey;

type Fetch = TS.DocumentRegistry["acquireDocumentWithKey"];

const fetch: Fetch = (file, path, settings, key, ...rest) =>
  registry.acquireDocumentWithKey(file, path, settings, /\.d\.[cm]?ts$/.test(file) ? DECLARATIONS : key, ...rest);

/** Parsed files, shared by all projects. It is never emptied: the whole worker is dropped instead. */
export const documents: TS.DocumentRegistry = {
  ...registry,
  acquireDocumentWithKey: fetch,
  updateDocumentWithKey: fetch,
  releaseDocumentWithKey() {},
};
