import { createHash } from "node:crypto";
import path from "node:path";
import { ToolError } from "../../../../contract/errors.js";
import { MEGABYTE } from "../../../../contract/limits.js";
import type { Progress } from "../../../../contract/result.js";
import { formatBytes } from "../../../../contract/wording.js";
import { type Deadline, withDeadline } from "../../../../host/deadline.js";
import { networkFailure } from "../../../../host/net/failures.js";
import { type Reply, send } from "../../../../host/net/request.js";
import { findRoute } from "../../../../host/net/route.js";
import { replaceFile } from "../../../../host/replace-file.js";
import { ensurePrivateFolder } from "../../../../host/state-folder.js";
import { CONFIG_FILE, MODEL_HINT, type ModelSource, QUANTISED_FILE, TOKENIZER_FILE, weightsNames } from "./locate.js";

const MAX_MODEL_BYTES = 512 * MEGABYTE;
const MAX_REDIRECTS = 5;
const SILENCE_SECONDS = 30;

interface DownloadOptions {
  signal?: AbortSignal;
  progress?(progress: Progress): void;
}

const unavailableError = (message: string) => new ToolError("unavailable", message, MODEL_HINT);

/**
 * Fetches a model from the hub. A file appears in its folder only when it is whole.
 * Not with @huggingface/hub, which fails on mirrors that send no ETag, and drops a checksum that comes with a redirect.
 */
export async function downloadModel({ hubId, folder }: ModelSource, options: DownloadOptions = {}): Promise<void> {
  const { HF_ENDPOINT, HF_HUB_OFFLINE = "" } = process.env;
  if (/^(1|on|yes|true)$/i.test(HF_HUB_OFFLINE))
    throw unavailableError(`${hubId} is not here, and HF_HUB_OFFLINE is set.`);
  const hub = (HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  if (!/^https?:/.test(hub) || !URL.canParse(hub)) throw unavailableError("HF_ENDPOINT is not an http or https URL.");
  const save = async (name: string) => {
    const bytes = await fetchFile(new URL(`${hub}/${hubId}/resolve/main/${name}`), options);
    if (!bytes) return false;
    ensurePrivateFolder(path.dirname(path.join(folder, name)));
    replaceFile(path.join(folder, name), bytes);
    return true;
  };
  const missingFileError = (name = "") => unavailableError(`${new URL(hub).host} has no ${name} for ${hubId}.`);
  if (!(await save(TOKENIZER_FILE))) throw missingFileError(TOKENIZER_FILE);
  if (await save(QUANTISED_FILE)) return;
  // The configuration tells which kind of weights to ask for.
  await save(CONFIG_FILE);
  const names = weightsNames(folder).filter((name) => name !== QUANTISED_FILE);
  for (const name of names) if (await save(name)) return;
  throw missingFileError(names[0]);
}

/** Undefined if there is no such file. */
function fetchFile(url: URL, options: DownloadOptions): Promise<Buffer | undefined> {
  const seconds = Math.min(Number(process.env.HF_HUB_DOWNLOAD_TIMEOUT) || SILENCE_SECONDS, 3600);
  const late = unavailableError(`${url.host} was silent for ${seconds} s.`);
  return withDeadline({ milliseconds: seconds * 1000, late, signal: options.signal }, (silence) =>
    receive(url, options, silence).catch((error) => {
      silence.signal.throwIfAborted();
      throw networkFailure(error, { url });
    }),
  );
}

async function receive(url: URL, options: DownloadOptions, silence: Deadline): Promise<Buffer | undefined> {
  const { reply, checksum } = await follow(url, silence.signal);
  if (reply.status !== 200) reply.discard();
  if (reply.status === 404) return undefined;
  if (reply.status !== 200) throw unavailableError(`${url.host} answered HTTP ${reply.status} for ${url.pathname}.`);
  const name = path.posix.basename(url.pathname);
  const total = Number(reply.headers["content-length"]) || undefined;
  const pieces: Buffer[] = [];
  let current = 0;
  for await (const piece of reply.pieces) {
    silence.renew();
    pieces.push(piece);
    current += piece.length;
    if ((total ?? current) > MAX_MODEL_BYTES)
      throw unavailableError(`${name} is over ${formatBytes(MAX_MODEL_BYTES)}.`);
    options.progress?.({ current, total, message: `Downloading ${name}` });
  }
  silence.signal.throwIfAborted();
  const bytes = Buffer.concat(pieces);
  // A network's sign-in page also comes with status 200.
  const isPage = reply.headers["content-type"]?.startsWith("text/html");
  if (isPage || (checksum && createHash("sha256").update(bytes).digest("hex") !== checksum)) {
    throw unavailableError(`${name} arrived damaged from ${url.host}.`);
  }
  return bytes;
}

/** The hub names a large file's SHA-256, and redirects to a store, which must not be sent the token. */
async function follow(start: URL, signal: AbortSignal): Promise<{ reply: Reply; checksum?: string }> {
  const token = process.env.HF_TOKEN;
  let url = start;
  let checksum: string | undefined;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const authorization = token && url.origin === start.origin ? { authorization: `Bearer ${token}` } : undefined;
    const headers = { "accept-encoding": "identity", ...authorization };
    const reply = await send(await findRoute(url, signal), { headers, signal });
    checksum ??= /\b[\da-f]{64}\b/.exec(String(reply.headers["x-linked-etag"]))?.[0];
    if (Math.floor(reply.status / 100) !== 3 || !reply.headers.location) return { reply, checksum };
    reply.discard();
    url = new URL(reply.headers.location, url);
  }
  throw unavailableError(`${start.host} redirects without end.`);
}
