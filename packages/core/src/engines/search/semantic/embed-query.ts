import { messageOf, ToolError } from "../../../contract/errors.js";
import { count } from "../../../contract/wording.js";
import { fillVectors } from "./fill-vectors.js";
import type { Query } from "./folder-index.js";
import { type CallIndex, IndexDamagedError } from "./index-thread.js";
import type { Indexer } from "./indexer.js";
import { type ModelSource, modelFiles, modelSource } from "./model/locate.js";
import type { SearchContext } from "./refresh.js";

/** Embeddings take part once no more than this share of the passages, or just a few, lack a vector. */
const MAX_MISSING_SHARE = 0.1;
const MAX_MISSING = 12;
/** More than this is too much work to start unasked. */
const MAX_IN_BACKGROUND = 30_000;

const howToIndex = ({ session }: SearchContext) => (session.hasCli ? " Run `devtools index`." : "");

interface Search {
  callIndex: CallIndex;
  root: string;
  files: string[];
  gist: string;
}

/** The query's embedding, or the reason why the search must do without. It never waits for a download or a build. */
export async function embedQuery(
  search: Search,
  indexer: Indexer,
  context: SearchContext,
): Promise<Query["embedding"] | string> {
  const { home, embedding_model, embedding_weight } = context.settings;
  try {
    const source = modelSource(home, embedding_model);
    if (!source || embedding_weight === 0) return "embeddings are off.";
    return await withModel(source, search, indexer, context);
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof IndexDamagedError) throw error;
    return `${messageOf(error)} ${error instanceof ToolError ? error.hint : ""}`.trim();
  }
}

async function withModel(
  source: ModelSource,
  { callIndex, root, files, gist }: Search,
  indexer: Indexer,
  context: SearchContext,
) {
  const model = modelFiles(source);
  const failure = indexer.failureOf(source);
  const outlivesCall = !(context.session.endsProcess && context.session.oneShot);
  if (!model) {
    if (failure) throw failure;
    if (!outlivesCall || !mayDownload(context)) return `the embedding model is not downloaded.${howToIndex(context)}`;
    indexer.buildInBackground(root, files, source);
    return "the embedding model is being downloaded.";
  }
  const { total, missing } = await callIndex("coverage", model.id, files);
  const builds = missing > MAX_MISSING && missing <= MAX_IN_BACKGROUND && outlivesCall && !failure;
  if (builds) indexer.buildInBackground(root, files, source);
  if (missing > Math.max(MAX_MISSING, total * MAX_MISSING_SHARE)) {
    if (failure) throw failure;
    if (builds) return `embeddings are being built (${Math.floor(100 * (1 - missing / total))}%).`;
    return `${count(missing, "passage")} have no embedding yet.${howToIndex(context)}`;
  }
  const embed = (each: string) => indexer.model.embed(model, each);
  // One batch covers what an edit changes.
  if (missing > 0 && !builds) await fillVectors({ callIndex, model: model.id, embed, files }).next();
  return { model: model.id, vector: await embed(gist), weight: context.settings.embedding_weight };
}

/** A search starts no download where the user has restricted network access. */
function mayDownload({ settings, rules }: SearchContext): boolean {
  const isLimited = rules().some(({ decision, rule }) => decision !== "allow" && rule.startsWith("WebFetch"));
  return /^(workspace|full)$/.test(settings.mode) && !settings.allowed_domains && !isLimited;
}
