import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { ToolError } from "../../../../contract/errors.js";
import { isDirectory, resolvePath } from "../../../../host/paths.js";

const DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2";
const HUB_ID = /^\w[\w.-]*\/\w[\w.-]*$/;

export const TOKENIZER_FILE = "tokenizer.json";
export const CONFIG_FILE = "config.json";
export const QUANTISED_FILE = "onnx/model_quantized.onnx";
export const TABLE_FILE = "model.safetensors";
/** The smallest first. */
const ONNX_FILES = [QUANTISED_FILE, "onnx/model.onnx", "model.onnx"];

export const MODEL_HINT =
  "Set DEVTOOLS_EMBEDDING_MODEL to the hub id or folder of an ONNX or model2vec model, or to off.";

/** Where a model is, or will be once it is downloaded. */
export interface ModelSource {
  folder: string;
  hubId?: string;
}

export interface ModelFiles {
  /** Tells this model's vectors from another's. */
  id: string;
  tokenizer: string;
  weights: string;
}

/** Undefined when embeddings are off. */
export function modelSource(home: string, setting = DEFAULT_MODEL): ModelSource | undefined {
  if (setting.toLowerCase() === "off") return undefined;
  if (!HUB_ID.test(setting)) return { folder: resolvePath(process.cwd(), setting) };
  const name = setting.replace("/", "--");
  // A folder called like the default, which a cloned repository could hold, does not stand in for it.
  if (setting !== DEFAULT_MODEL && isDirectory(setting)) return { folder: path.resolve(setting) };
  return { hubId: setting, folder: inHubCache(name) ?? path.join(home, "models", name) };
}

/** Undefined if the model has yet to be downloaded. Throws if a folder that the user named holds none. */
export function modelFiles({ folder, hubId }: ModelSource): ModelFiles | undefined {
  const tokenizer = path.join(folder, TOKENIZER_FILE);
  const weights = weightsNames(folder)
    .map((file) => path.join(folder, file))
    .find(existsSync);
  if (weights && existsSync(tokenizer)) {
    return { id: `${hubId ?? folder}:${statSync(weights).size}`, tokenizer, weights };
  }
  if (hubId) return undefined;
  const lacking = weights ? TOKENIZER_FILE : `onnx/model.onnx, or model2vec's ${CONFIG_FILE} and ${TABLE_FILE}`;
  throw new ToolError("unavailable", `${folder} lacks ${lacking}.`, MODEL_HINT);
}

/** What a model's weights may be called. The ONNX file of a static model takes other inputs, and is of no use. */
export const weightsNames = (folder: string): string[] => (isStatic(folder) ? [TABLE_FILE] : ONNX_FILES);

/** A transformer's configuration names its architecture. That of model2vec names itself, or has only its own keys. */
function isStatic(folder: string): boolean {
  const file = path.join(folder, CONFIG_FILE);
  const config = existsSync(file) ? readFileSync(file, "utf8") : "";
  const type = /"model_type"\s*:\s*"(.*?)"/.exec(config)?.[1];
  return type ? type === "model2vec" : config.includes('"normalize"');
}

/** A copy that Hugging Face's own clients have downloaded. */
function inHubCache(name: string): string | undefined {
  const { HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME } = process.env;
  const hubHome = HF_HOME || path.join(XDG_CACHE_HOME || path.join(homedir(), ".cache"), "huggingface");
  const repository = path.join(HF_HUB_CACHE || path.join(hubHome, "hub"), `models--${name}`);
  const reference = path.join(repository, "refs/main");
  if (!existsSync(reference)) return undefined;
  const folder = path.join(repository, "snapshots", readFileSync(reference, "utf8").trim());
  return modelFiles({ folder, hubId: name }) && folder;
}
