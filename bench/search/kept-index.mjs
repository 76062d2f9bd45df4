// Embedding a corpus takes minutes, so its index is kept between runs.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { CACHE } from "../lib/cache.mjs";
import { BIN } from "../lib/servers.mjs";

/** The state folder that holds the indexes. */
export const INDEX_HOME = path.join(CACHE, "search-state");

/** Builds whatever the index of `root` lacks, vectors included. */
export function completeIndex(root) {
  if (process.env.DEVTOOLS_EMBEDDING_MODEL?.toLowerCase() === "off") {
    throw new Error("Unset DEVTOOLS_EMBEDDING_MODEL, or set it to a model: this suite needs embeddings.");
  }
  const env = { ...process.env, DEVTOOLS_HOME: INDEX_HOME };
  execFileSync(process.execPath, [BIN, "index", "--root", root], { cwd: root, env, stdio: ["ignore", 2, 2] });
}
