import { messageOf, ToolError } from "../../../../contract/errors.js";
import { shorten } from "../../../../contract/wording.js";
import { serveWorker } from "../../../../host/worker.js";
import { MODEL_HINT, type ModelFiles, type ModelSource, TABLE_FILE } from "./locate.js";
import type { Embed } from "./pooling.js";

const loaded = new Map<string, Promise<Embed>>();

async function load(model: ModelFiles): Promise<Embed> {
  if (model.weights.endsWith(TABLE_FILE)) return (await import("./static-table.js")).loadStaticTable(model);
  return (await import("./transformer.js")).loadTransformer(model);
}

const methods = {
  /** Runs here because an open connection would keep the caller's process alive. */
  download: async (source: ModelSource) => (await import("./download.js")).downloadModel(source),

  async embed({ model, text }: { model: ModelFiles; text: string }): Promise<Float32Array> {
    const embed = loaded.get(model.id) ?? load(model);
    loaded.set(model.id, embed);
    try {
      return await (await embed)(text);
    } catch (error) {
      const message = `The model ${model.weights} cannot be run: ${shorten(messageOf(error), 160).replace(/\.$/, "")}.`;
      throw new ToolError("unavailable", message, `If it is damaged, remove it. ${MODEL_HINT}`);
    }
  },
};

export type EmbedMethods = typeof methods;

serveWorker(methods);
