import { ToolError } from "@devtools-kit/core";
import { count, done } from "@devtools-kit/core/doors";
import { textOf } from "../argv.js";
import { findServer, readRecord, recordFiles } from "../sessions/records.js";
import { columns, printResult } from "../terminal/print.js";
import { escapeControls } from "../terminal/style.js";
import type { Invocation } from "./command.js";

export async function run({ registry, flags }: Invocation): Promise<number> {
  const only = textOf(flags.session);
  const isWanted = (file: string) => flags.all || registry.roots.includes(readRecord(file)?.workspace ?? "");
  const found = await Promise.all(recordFiles(registry.settings.home).filter(isWanted).map(findServer));
  const servers = found.filter((server) => server !== undefined);
  const sessions = servers.flatMap(({ record: { workspace, pid }, sessions: names }) =>
    names.filter((name) => only === undefined || name === only).map((name) => ({ name, workspace, pid })),
  );
  if (only !== undefined && sessions.length === 0) {
    throw new ToolError("not_found", `There is no session ${only}.`, "`devtools sessions --all` lists them.");
  }
  if (flags.stop) {
    for (const { client, sessions: names } of servers) {
      if (only === undefined) await client.stop();
      else if (names.includes(only)) await client.endSession(only);
    }
  }
  const rows = columns(sessions.map(({ name, workspace }) => [name, escapeControls(workspace)]));
  const none = flags.all ? "No session is open." : "No session is open in this workspace. --all looks in every one.";
  const text = `${count(sessions.length, "session")}${flags.stop ? " ended" : ""}:\n${rows}`;
  return printResult(done({ sessions }, sessions.length > 0 ? text : none), flags.json === true);
}
