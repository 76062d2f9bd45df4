import { fileURLToPath } from "node:url";
import type { Session } from "@devtools-kit/core";
import { isRecord } from "@devtools-kit/core/doors";
import type { ClientCapabilities } from "@modelcontextprotocol/server";

/** A local client started the server, and so may choose its roots. A remote one can only narrow them. */
export type ClientLocation = "local" | "remote";

/** Whether a client's roots could make a difference. */
export function wantsRoots({ settings }: Session, location: ClientLocation, client: ClientCapabilities = {}): boolean {
  return client.roots !== undefined && (location === "remote" || !settings.roots?.length);
}

/** The folders in a reply to `roots/list`. A root that is no path of this machine is left out. */
export function foldersIn(reply: unknown): string[] {
  const roots = isRecord(reply) && Array.isArray(reply.roots) ? reply.roots : [];
  return roots.flatMap((root) => {
    try {
      return root.uri.includes("%00") ? [] : [fileURLToPath(root.uri)];
    } catch {
      return [];
    }
  });
}
