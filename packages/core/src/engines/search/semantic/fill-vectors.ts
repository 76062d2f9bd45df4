import type { CallIndex } from "./index-thread.js";

/** Vectors are stored this many at a time, which is the most that a kill can lose. */
const BATCH = 12;
const FILES_PER_CALL = 500;

interface FillOptions {
  callIndex: CallIndex;
  model: string;
  embed(text: string): Promise<Float32Array>;
  files: string[];
}

/** Embeds the passages that lack a vector. After each batch it yields how many it stored. */
export async function* fillVectors({ callIndex, model, embed, files }: FillOptions): AsyncGenerator<number> {
  // Each process has an order of its own, so that several share the work and do not repeat it.
  const queue = shuffled(files);
  for (let done = 0; done < queue.length; ) {
    const { texts, complete } = await callIndex("unembedded", model, queue.slice(done, done + FILES_PER_CALL), BATCH);
    done += complete;
    if (texts.size === 0) continue;
    const entries = [];
    for (const [key, text] of texts) entries.push({ key, vector: await embed(text) });
    await callIndex("addVectors", model, entries);
    yield entries.length;
  }
  await callIndex("pruneVectors", model);
}

function shuffled(files: string[]): string[] {
  const keyed = files.map((file) => ({ file, order: Math.random() }));
  return keyed.sort((a, b) => a.order - b.order).map(({ file }) => file);
}
