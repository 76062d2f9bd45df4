const MEANINGS = { "[UNK]": 3, cat: 0, kitten: 0, truck: 1, lorry: 1, puppy: 2 };
const WORDS = Object.keys(MEANINGS);
const DIRECTIONS = [
  [1, 0, 0],
  [0, 1, -1],
  [0, -1, 1],
  [1, 1, 1],
];

const ARRAYS = {
  F16: (values) => Uint16Array.from(values, (value) => ({ 0: 0, 1: 0x3c00, "-1": 0xbc00 })[value]),
  F32: (values) => Float32Array.from(values),
  F64: (values) => Float64Array.from(values),
  I8: (values) => Int8Array.from(values),
  I64: (values) => BigInt64Array.from(values, BigInt),
};

function safetensors(tensors) {
  const header = {};
  let data = Buffer.alloc(0);
  for (const [name, [dtype, shape, values]] of Object.entries(tensors)) {
    const start = data.length;
    data = Buffer.concat([data, Buffer.from(ARRAYS[dtype](values).buffer)]);
    header[name] = { dtype, shape, data_offsets: [start, data.length] };
  }
  const text = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(ARRAYS.I64([text.length]).buffer), text, data]);
}

/** The files of a model2vec model of five words. With `weights`, words of one meaning share a row through a mapping. */
export function staticModel({ dtype = "F32", weights } = {}) {
  const meanings = Object.values(MEANINGS);
  const rows = weights ? DIRECTIONS : meanings.map((meaning) => DIRECTIONS[meaning]);
  const shared = weights && {
    mapping: ["I64", [WORDS.length], meanings],
    weights: ["F64", [WORDS.length], WORDS.map((word) => weights[word] ?? 1)],
  };
  const vocab = Object.fromEntries(WORDS.map((word, id) => [word, id]));
  return {
    "config.json": JSON.stringify({ normalize: true }),
    "model.safetensors": safetensors({ embeddings: [dtype, [rows.length, 3], rows.flat()], ...shared }),
    "tokenizer.json": JSON.stringify({
      added_tokens: [],
      normalizer: null,
      pre_tokenizer: { type: "BertPreTokenizer" },
      post_processor: null,
      decoder: null,
      model: { type: "WordPiece", unk_token: "[UNK]", continuing_subword_prefix: "##", vocab },
    }),
  };
}
