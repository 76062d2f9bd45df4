import { readFileSync } from "node:fs";
import { Tokenizer } from "@huggingface/tokenizers";
import type { ModelFiles } from "./locate.js";
import { type Embed, meanPool } from "./pooling.js";
import { openTensors } from "./safetensors.js";

const MAX_TOKENS = 512;

/** Loads a model2vec model. It is only a table with a vector for each token, and so needs no runtime. */
export function loadStaticTable(files: ModelFiles): Embed {
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(files.tokenizer, "utf8")), {});
  const tensor = openTensors(readFileSync(files.weights));
  const [table, rowOf, weightOf] = [tensor("embeddings"), tensor("mapping"), tensor("weights")];
  const width = table?.shape[1];
  if (!table || !width) throw new Error("it holds no table of embeddings");
  return async (text) => {
    const ids: number[] = tokenizer.encode(text, { add_special_tokens: false }).ids;
    const known = ids.filter((id) => id !== tokenizer.model?.unk_token_id).slice(0, MAX_TOKENS);
    const rows = new Float32Array(known.length * width);
    for (const [place, id] of known.entries()) {
      const start = (rowOf?.at(id) ?? id) * width;
      const weight = weightOf?.at(id) ?? 1;
      for (let at = 0; at < width; at++) rows[place * width + at] = weight * table.at(start + at);
    }
    return meanPool(rows, width);
  };
}
