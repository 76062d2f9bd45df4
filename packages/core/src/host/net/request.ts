import type { IncomingHttpHeaders } from "node:http";
import type { LookupFunction } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { promisify } from "node:util";
import zlib from "node:zlib";
import type { Dispatcher } from "undici";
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
  headers: IncomingHttpHeaders;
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
  // The URL's own name and password, which undici would leave out.
  const login = percentDecode(`${url.username}:${url.password}`);
  const authorization = login === ":" ? {} : { authorization: `Basic ${Buffer.from(login).toString("base64")}` };
  const dispatcher = await dispatcherFor(route);
  signal.throwIfAborted();
  // Unlike a request's own signal, this also ends a connection that is still being made.
  const close = () => {
    signal.removeEventListener("abort", close);
    void dispatcher.destroy();
  };
  signal.addEventListener("abort", close);
  const response = await dispatcher
    .request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: body === undefined ? "GET" : "POST",
      headers: { ...HEADERS, ...authorization, ...headers },
      body,
    })
    .catch((error) => {
      close();
      return fail(error);
    });
  response.body.on("error", close).on("close", close);
  const firstValues = Object.entries(response.headers).map(([name, value]) => [name, [value].flat()[0]]);
  return {
    status: response.statusCode,
    headers: Object.fromEntries(firstValues),
    read: () => readBody(response, signal).catch(fail),
    pieces: response.body,
    discard: close,
  };
}

/** A new one each time: a pooled connection could lead to another address than the one that was judged. */
async function dispatcherFor({ proxy, addresses }: Route): Promise<Dispatcher> {
  const { Agent, Pool, ProxyAgent } = (await import("undici")).default;
  // The caller's signal is the one time limit: a local model can take minutes to answer.
  const factory = (origin: string | URL, options: object) =>
    new Pool(origin, { ...options, headersTimeout: 0, bodyTimeout: 0 });
  // An http URL is handed to the proxy, as many allow no tunnel to port 80.
  if (proxy) return new ProxyAgent({ uri: proxy.href, proxyTunnel: false, factory });
  const lookup: LookupFunction = (_host, { all }, done) =>
    process.nextTick(done, null, all ? addresses : addresses[0]?.address, addresses[0]?.family);
  return new Agent({ connect: { lookup }, factory });
}

async function readBody(response: Dispatcher.ResponseData, signal: AbortSignal): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response.body) {
    size += chunk.length;
    if (Math.max(size, Number(response.headers["content-length"]) || 0) > MAX_FILE_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  // Where only the end of the connection marks the end of the body, an abort looks like that end.
  signal.throwIfAborted();
  let body: Buffer = Buffer.concat(chunks);
  const codings =
    String(response.headers["content-encoding"] ?? "")
      .toLowerCase()
      .match(/[\w-]+/g) ?? [];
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
