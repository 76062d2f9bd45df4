import { existsSync } from "node:fs";
import { ancestors, currentDirectory, isDirectory, isNarrowEnough, repositoryTop } from "@devtools-kit/core/doors";
import type { FlagValues } from "../argv.js";
import { CLIENTS, type Client } from "./clients.js";
import { restoreEnvironment } from "./environment.js";

/** Acts on the flags that `setup` puts in an entry, before any setting or root is read. */
export function startAsSetUp({ environment, client, default_root }: FlagValues): void {
  if (typeof environment === "string") restoreEnvironment(environment);
  // Not a named root, so one that the client announces still replaces it.
  if (typeof default_root === "string" && isDirectory(default_root) && !isInProject(CLIENTS[String(client)]))
    process.chdir(default_root);
}

function isInProject(client: Client | undefined): boolean {
  const cwd = currentDirectory();
  if (cwd === undefined || !isNarrowEnough(cwd)) return false;
  if (client?.scope !== "project" || isNarrowEnough(repositoryTop(cwd) ?? "/")) return true;
  return [...ancestors(cwd)].some((folder) => isNarrowEnough(folder) && existsSync(client.file(folder)));
}
