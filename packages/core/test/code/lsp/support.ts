import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { checked } from "../support.ts";

/** A workspace with the language servers on. */
export function served(files, options = {}) {
  const space = checked(files, { language_servers: {}, check_timeout: 200_000, ...options });
  const symbols = async (action, path, symbol, more = {}) =>
    (await space.ok("code_symbols", { action, path, symbol, ...more })).data;
  return {
    ...space,
    symbols,
    rename: (path, symbol, new_name) => space.call("ast_edit", { action: "rename", path, symbol, new_name }),
    listing: () => readdirSync(space.root, { recursive: true }).sort(),
    /** The pids of the children of this process that have this name. */
    servers: (name) =>
      execFileSync("ps", ["-o", "pid=,comm=", "--ppid", `${process.pid}`], { encoding: "utf8" })
        .split("\n")
        .map((row) => row.trim().split(/\s+/))
        .filter(([, command]) => command === name)
        .map(([pid]) => Number(pid)),
  };
}

export const placesOf = (rows) => rows.map(({ path, line }) => `${path}:${line}`);

/** Starting a server on a loaded machine is slow. */
export const SLOW = { timeout: 300_000 };
