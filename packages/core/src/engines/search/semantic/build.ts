import { availableParallelism } from "node:os";
import { fillVectors } from "./fill-vectors.js";
import type { CallIndex } from "./index-thread.js";
import type { Indexer } from "./indexer.js";
import { type ModelFiles, modelFiles, modelSource } from "./model/locate.js";
import { ModelProcess } from "./model/model-process.js";
import { indexScopeAt, refresh, type SearchContext } from "./refresh.js";
import type { Found } from "./search.js";

/** Each process loads a copy of the model. */
const MAX_PROCESSES = 4;
const PASSAGES_WORTH_A_PROCESS = 200;

export interface Built {
  files: number;
  /** How many passages were embedded by this call. */
  embedded: number;
  mode: Found["mode"];
}

/** Builds all that a search of `start` needs. Full text comes first, so that it stands if the model cannot be had. */
export async function buildIndex(start: string, indexer: Indexer, context: SearchContext): Promise<Built> {
  const { signal, progress, settings } = context;
  const area = indexScopeAt(start, context);
  return indexer.use(area.root, signal, async (callIndex) => {
    const { files } = (await refresh(callIndex, area, progress)).listing;
    const source = modelSource(settings.home, settings.embedding_model);
    if (source && !modelFiles(source)) await (await import("./model/download.js")).downloadModel(source, context);
    const model = source && modelFiles(source);
    if (!model) return { files: files.length, embedded: 0, mode: "lexical" };
    return { files: files.length, embedded: await embedAll(callIndex, model, files, progress), mode: "hybrid" };
  });
}

/** Uses several cores because the caller is waiting. Background embedding uses one. */
async function embedAll(
  callIndex: CallIndex,
  model: ModelFiles,
  files: string[],
  progress: SearchContext["progress"],
): Promise<number> {
  const { missing } = await callIndex("coverage", model.id, files);
  const length = Math.min(MAX_PROCESSES, availableParallelism(), Math.ceil(missing / PASSAGES_WORTH_A_PROCESS));
  const finished = new AbortController();
  const workers = Array.from({ length }, () => new ModelProcess(finished.signal));
  let embedded = 0;
  const work = async (worker: ModelProcess, place: number) => {
    const share = files.filter((_, at) => at % length === place);
    const embed = (text: string) => worker.embed(model, text);
    for await (const stored of fillVectors({ callIndex, model: model.id, embed, files: share })) {
      embedded += stored;
      progress({ current: Math.min(embedded, missing), total: missing, message: "Embedding passages" });
    }
  };
  try {
    await Promise.all(workers.map(work));
  } finally {
    finished.abort();
    await Promise.all(workers.map((worker) => worker.stop()));
  }
  return embedded;
}
