import { messageOf, ToolError } from "@devtools-kit/core/portable";

export interface Outgoing {
  method: string;
  /** From `/`, already encoded. */
  path: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

export interface Incoming {
  status: number;
  isEventStream: boolean;
  text: AsyncIterable<string>;
}

/** Sends one request, once. It throws `NotSent` if the server cannot have got it. */
export type Transport = (request: Outgoing) => Promise<Incoming>;

export class NotSent extends Error {}

/** Node's codes for a connection that was never made. A browser gives none, and there the doubt remains. */
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/;

export interface FetchOptions {
  token?: string;
  /** Sent with every request, as a gateway in front of the server may need. */
  headers?: Record<string, string>;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

export function fetchTransport(url: string | URL, { token, headers, fetch: send = fetch }: FetchOptions): Transport {
  const base = String(url).replace(/\/+$/, "");
  if (!/^https?:\/\/[^?#\s]+$/i.test(base)) {
    throw new ToolError("invalid_arguments", "That is not a server's URL.", "Give one such as http://127.0.0.1:1337.");
  }
  if (token && !/^[!-~]+$/.test(token.trim())) {
    throw new ToolError("invalid_arguments", "The token cannot be sent in a header.", "Pass the server's token alone.");
  }
  const always = { ...headers, ...(token && { authorization: `Bearer ${token.trim()}` }) };
  return async ({ path, headers, ...init }) => {
    // Following a redirect would send the call a second time.
    const response = await send(base + path, { ...init, headers: { ...always, ...headers }, redirect: "error" }).catch(
      (error) => {
        const why = messageOf(error?.cause ?? error) || messageOf(error);
        throw NEVER_CONNECTED.test(error?.cause?.code) ? new NotSent(why) : new Error(why);
      },
    );
    const isEventStream = Boolean(response.headers.get("content-type")?.startsWith("text/event-stream"));
    return { status: response.status, isEventStream, text: textOf(response) };
  };
}

/** By a reader, since not every browser can iterate a stream. */
async function* textOf({ body }: Response): AsyncGenerator<string> {
  if (!body) return;
  const reader = body.getReader();
  const decoder = new TextDecoder();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    yield decoder.decode(read.value, { stream: true });
  }
}
