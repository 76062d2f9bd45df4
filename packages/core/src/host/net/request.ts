import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { systemCode, ToolError } from "../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../contract/limits.js";
import { VERSION } from "../../contract/version.js";
import { formatBytes, shorten } from "../../contract/wording.js";
import { networkFailure } from "./failures.js";
import type { Route } from "./route.js";

export interface Request {
  headers?: Record<string, string>;
  /** With a body the method is POST. */
  body?: string;
  signal: AbortSignal;
}

export interface Reply {
  status: number;
  headers: http.IncomingHttpHeaders;
  /** The whole body, decompressed. */
  read(): Promise<Buffer>;
  /** Instead of `read`: the body as it arrives, with no limit and not decompressed. */
  pieces: AsyncIterable<Buffer>;
  discard(): void;
}

const HEADERS = {
  "user-agent": `Mozilla/5.0 (compatible; devtools-kit/${VERSION})`,
  "accept-encoding": "gzip, deflate, br",
};

/** One exchange, with no redirect followed. It resolves when the headers are in. */
export async function send(route: Route, { headers, body, signal }: Request): Promise<Reply> {
  const { url } = route;
  const fail = (error: unknown): never => {
    signal.throwIfAborted();
    throw networkFailure(error, route);
  };
  const options = {
    method: body === undefined ? "GET" : "POST",
    headers: { ...HEADERS, ...headers },
    agent: await agentFor(route, signal),
    signal,
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    (url.protocol === "https:" ? https : http)
      .request(url, options, resolve)
      .on("error", reject)
      .on("close", () => reject(new Error("the server closed the connection with no reply")))
      .end(body);
  }).catch(fail);
  return {
    status: response.statusCode ?? 0,
    headers: response.headers,
    read: () => readBody(response, signal).catch(fail),
    pieces: response,
    discard: () => void response.destroy(),
  };
}

/** A new agent each time: a pooled connection could lead to another address than the one that was judged. */
async function agentFor({ url, proxy, addresses }: Route, signal: AbortSignal): Promise<http.Agent> {
  const secure = url.protocol === "https:";
  if (proxy) return (await import("./proxy-agent.js")).proxyAgent(proxy, secure, signal);
  const lookup: LookupFunction = (_host, { all }, done) =>
    process.nextTick(done, null, all ? addresses : addresses[0]?.address, addresses[0]?.family);
  return new (secure ? https : http).Agent({ lookup });
}

async function readBody(response: IncomingMessage, signal: AbortSignal): Promise<Buffer> {
  if (Number(response.headers["content-length"]) > MAX_FILE_BYTES) {
    response.destroy();
    throw tooLarge();
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  // Where only the end of the connection marks the end of the body, an abort looks like that end.
  signal.throwIfAborted();
  let body: Buffer = Buffer.concat(chunks);
  const codings = response.headers["content-encoding"]?.toLowerCase().match(/[\w-]+/g) ?? [];
  for (const coding of codings.reverse()) if (body.length > 0) body = await decompress(body, coding);
  return body;
}

async function decompress(body: Buffer, coding: string): Promise<Buffer> {
  const expand = expanderFor(body, coding);
  try {
    return expand ? await promisify(expand)(body, { maxOutputLength: MAX_FILE_BYTES }) : body;
  } catch (error) {
    if (systemCode(error) === "ERR_BUFFER_TOO_LARGE") throw tooLarge();
    throw new ToolError("parse_error", `The reply's ${coding} compression is damaged.`, "Try again later.");
  }
}

type Expander = (body: Buffer, options: { maxOutputLength: number }, done: zlib.CompressCallback) => void;

function expanderFor(body: Buffer, coding: string): Expander | undefined {
  if (coding === "gzip" || coding === "x-gzip") return zlib.gunzip;
  if (coding === "br") return zlib.brotliDecompress;
  // Servers send deflate both with and without its zlib header.
  if (coding === "deflate") return (body.readUInt8(0) & 0x0f) === 8 ? zlib.inflate : zlib.inflateRaw;
  // Some put "none" or a charset in this header.
  if (!/^(zstd|compress|dc[bz])$/.test(coding)) return undefined;
  throw new ToolError("unsupported", `The reply is compressed with ${shorten(coding, 20)}.`, "Use another source.");
}

function tooLarge(): ToolError {
  return new ToolError(
    "too_large",
    `The reply is over ${formatBytes(MAX_FILE_BYTES)}, which is the limit.`,
    "Fetch a smaller page, or download it with shell_exec and search the file.",
  );
}
