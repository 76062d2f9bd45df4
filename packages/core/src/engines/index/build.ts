import { fillVectors } from "./fill-vectors.js";
import type { Indexer } from "./indexer.js";
import { modelFiles, modelSource } from "./model/locate.js";
import { areaAt, type Caller, refresh } from "./refresh.js";
import type { Found } from "./search.js";

export interface Built {
  files: number;
  /** How many passages were embedded by this call. */
  embedded: number;
  mode: Found["mode"];
}

/** Builds all that a search of `start` needs. Full text comes first, so that it stands if the model cannot be had. */
export async function buildIndex(start: string, indexer: Indexer, caller: Caller): Promise<Built> {
  const { signal, progress, settings } = caller;
  const area = areaAt(start, caller);
  const listing = await area.list();
  const { files } = listing;
  return indexer.use(area.root, signal, async (ask) => {
    await refresh(ask, listing, progress);
    const source = modelSource(settings.home, settings.embedding_model);
    if (source && !modelFiles(source)) await (await import("./model/download.js")).downloadModel(source, caller);
    const model = source && modelFiles(source);
    if (!model) return { files: files.length, embedded: 0, mode: "lexical" };
    const { missing } = await ask("coverage", model.id, files);
    const embed = (text: string) => indexer.model.embed(model, text);
    let embedded = 0;
    for await (const stored of fillVectors({ ask, model: model.id, embed, files })) {
      embedded += stored;
      progress({ current: Math.min(embedded, missing), total: missing, message: "Embedding passages" });
    }
    return { files: files.length, embedded, mode: "hybrid" };
  });
}
