import { type OpenedSession, ToolError, VERSION } from "@devtools-kit/core/portable";
import { requestJson } from "./replies.js";
import type { Transport } from "./transport.js";

export const sessionPath = (name: string): string => `/v1/sessions/${encodeURIComponent(name)}`;

/** Releases that differ only in their last number speak the same protocol. */
const series = (version: string) => version.split(".", 2).join(".");

export async function openSession(send: Transport, name: string, tools?: string[]): Promise<OpenedSession> {
  const { version } = await requestJson<{ version?: unknown }>(send, { method: "GET", path: "/healthz" });
  if (typeof version !== "string") {
    throw new ToolError(
      "unavailable",
      "That server is not devtools-kit.",
      "Give the URL that `devtools serve` prints.",
    );
  }
  if (series(version) !== series(VERSION)) throw otherVersion(`version ${version.slice(0, 40)}`);
  const request = { method: "PUT", path: sessionPath(name), body: JSON.stringify({ tools }) };
  return requestJson<OpenedSession>(send, request).catch((error: ToolError) => {
    throw error.code === "unsupported" ? otherVersion("from before remote sessions") : error;
  });
}

const otherVersion = (theirs: string) =>
  new ToolError(
    "unsupported",
    `The server is ${theirs}, and this client is version ${VERSION}.`,
    "Install the same version of devtools-kit on both sides.",
  );
