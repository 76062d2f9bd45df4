import { messageOf, ToolError } from "../../../contract/errors.js";
import { count } from "../../../contract/wording.js";
import { fillVectors } from "./fill-vectors.js";
import type { Query } from "./folder-index.js";
import { type Ask, IndexWasDamaged } from "./index-thread.js";
import type { Indexer } from "./indexer.js";
import { type ModelSource, modelFiles, modelSource } from "./model/locate.js";
import type { Caller } from "./refresh.js";

/** Embeddings take part once no more than this share of the passages, or just a few, lack a vector. */
const TOLERATED_SHARE = 0.1;
const FEW = 12;
/** More than this is too much work to start unasked. */
const MOST_IN_BACKGROUND = 30_000;

const RUN_INDEX = "Run `devtools index`.";

interface Search {
  ask: Ask;
  root: string;
  files: string[];
  gist: string;
}

/** The embeddings' part in a search, or the reason why they have none. It never waits for a download or a build. */
export async function meaningOf(search: Search, indexer: Indexer, caller: Caller): Promise<Query["meaning"] | string> {
  const { home, embedding_model, embedding_weight } = caller.settings;
  try {
    const source = modelSource(home, embedding_model);
    if (!source || embedding_weight === 0) return "embeddings are off.";
    return await withModel(source, search, indexer, caller);
  } catch (error) {
    caller.signal.throwIfAborted();
    if (error instanceof IndexWasDamaged) throw error;
    return `${messageOf(error)} ${error instanceof ToolError ? error.hint : ""}`.trim();
  }
}

async function withModel(source: ModelSource, { ask, root, files, gist }: Search, indexer: Indexer, caller: Caller) {
  const model = modelFiles(source);
  const failure = indexer.failureOf(source);
  const outlivesCall = !(caller.session.endsProcess && caller.session.oneShot);
  if (!model) {
    if (failure) throw failure;
    if (!outlivesCall || !mayDownload(caller)) return `the embedding model is not downloaded. ${RUN_INDEX}`;
    indexer.buildInBackground(root, files, source);
    return "the embedding model is being downloaded.";
  }
  const { total, missing } = await ask("coverage", model.id, files);
  const builds = missing > FEW && missing <= MOST_IN_BACKGROUND && outlivesCall && !failure;
  if (builds) indexer.buildInBackground(root, files, source);
  if (missing > Math.max(FEW, total * TOLERATED_SHARE)) {
    if (failure) throw failure;
    if (builds) return `embeddings are being built (${Math.floor(100 * (1 - missing / total))}%).`;
    return `${count(missing, "passage")} have no embedding yet. ${RUN_INDEX}`;
  }
  const embed = (each: string) => indexer.model.embed(model, each);
  // One batch covers what an edit changes.
  if (missing > 0 && !builds) await fillVectors({ ask, model: model.id, embed, files }).next();
  return {
    model: model.id,
    vector: await indexer.model.embedQuestion(model, gist),
    weight: caller.settings.embedding_weight,
  };
}

/** Where the user has limited the network, a search does not reach for it. */
function mayDownload({ settings, rules }: Caller): boolean {
  const isLimited = rules().some(({ decision, rule }) => decision !== "allow" && rule.startsWith("WebFetch"));
  return /^(workspace|full)$/.test(settings.mode) && !settings.allowed_domains && !isLimited;
}
