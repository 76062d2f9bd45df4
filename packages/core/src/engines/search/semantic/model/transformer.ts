import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import type { ModelFiles } from "./locate.js";
import { type Embed, meanPool } from "./pooling.js";

const MAX_TOKENS = 96;

export async function loadTransformer(files: ModelFiles): Promise<Embed> {
  // The build puts this one file of the runtime beside the bundle.
  env.wasm.wasmBinary ??= gunzipSync(readFileSync(new URL("./ort-wasm-simd-threaded.wasm.gz", import.meta.url)));
  env.wasm.numThreads = 1;
  env.logLevel = "fatal";
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(files.tokenizer, "utf8")), {});
  const session = await InferenceSession.create(readFileSync(files.weights), { logSeverityLevel: 4 });
  // One text at a time: a quantised model scales a batch as a whole, so that a vector would depend on its neighbours.
  return async (text) => {
    const all = tokenizer.encode(text).ids;
    const ids = all.length > MAX_TOKENS ? [...all.slice(0, MAX_TOKENS - 1), ...all.slice(-1)] : all;
    const values: Record<string, number[]> = { input_ids: ids, attention_mask: ids.map(() => 1) };
    const inputs = session.inputNames.map((name) => {
      const numbers = BigInt64Array.from(values[name] ?? ids.map(() => 0), BigInt);
      return [name, new Tensor("int64", numbers, [1, ids.length])];
    });
    const [output] = Object.values(await session.run(Object.fromEntries(inputs)));
    return meanPool(output?.data as Float32Array, output?.dims.at(-1) ?? 0);
  };
}
