import { request } from "node:http";
import type { CallOptions, ToolResult } from "@devtools-kit/core";
import { type Caller, messageOf, SESSION_HEADER } from "@devtools-kit/core/doors";
import { callOver } from "../client/call.js";
import { sessionPath } from "../client/open-session.js";
import { readJson, requestJson } from "../client/replies.js";
import { NotSent, type Transport } from "../client/transport.js";
import { CALLER_HEADER, type PrivateAddress, SERVER_PATH } from "./protocol.js";

export type { PrivateAddress };

const ANSWER_WITHIN_MS = 20_000;

export type PrivateClient = ReturnType<typeof privateClient>;

export function privateClient(address: PrivateAddress) {
  const send = socketTransport(address);
  return {
    /** The names of its sessions, or undefined if the server is gone or going. Throws if it hangs. */
    async sessions(): Promise<string[] | undefined> {
      const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
      try {
        return (await readJson(await send({ method: "GET", path: SERVER_PATH, signal }))).sessions as string[];
      } catch (error) {
        if (signal.aborted) throw error;
        return undefined;
      }
    },
    async call(
      session: string,
      caller: Caller,
      tool: string,
      args: unknown,
      options: CallOptions,
    ): Promise<ToolResult> {
      const own = {
        [SESSION_HEADER]: session,
        [CALLER_HEADER]: Buffer.from(JSON.stringify(caller)).toString("base64"),
      };
      const asCaller: Transport = (sent) => send({ ...sent, headers: { ...sent.headers, ...own } });
      return (await callOver(asCaller, tool, args, options)).result;
    },
    endSession: (name: string) => requestJson(send, { method: "DELETE", path: sessionPath(name) }),
    /** Resolves when its sessions and their jobs have ended. */
    stop: () => requestJson(send, { method: "DELETE", path: SERVER_PATH }),
  };
}

/** Not `fetch`, which knows no sockets, and takes as long to load as the rest of a call. */
function socketTransport({ socket, token }: PrivateAddress): Transport {
  return ({ headers, body, ...options }) =>
    new Promise((resolve, reject) => {
      const all = { ...headers, authorization: `Bearer ${token}` };
      request({ ...options, socketPath: socket, agent: false, headers: all })
        .on("error", (error: NodeJS.ErrnoException) =>
          reject(error.syscall === "connect" ? new NotSent(messageOf(error)) : error),
        )
        .on("response", (response) =>
          resolve({
            status: response.statusCode ?? 0,
            isEventStream: Boolean(response.headers["content-type"]?.startsWith("text/event-stream")),
            text: response.setEncoding("utf8"),
          }),
        )
        .end(body);
    });
}
