import path from "node:path";
import { ToolError } from "../../../../contract/errors.js";
import type { Settings } from "../../../../contract/settings.js";
import { tail } from "../../../../contract/wording.js";
import { programEnvironment } from "../../../../host/process/environment.js";
import { findProgram } from "../../../../host/process/find-program.js";
import { shellQuote } from "../../../../host/process/quote.js";
import { runProgram } from "../../../../host/process/run-program.js";
import { ensurePrivateFolder } from "../../../../host/state-folder.js";
import { copiesOf, serversFolder } from "./find-server.js";
import { BUILT_IN } from "./servers/index.js";

const MAX_OUTPUT = 2000;

/** Installs a language's pinned server with that language's package manager, and gives the program's path. */
export async function installServer(
  language: string,
  settings: Readonly<Settings>,
  announce: (command: string) => void,
) {
  const entry = BUILT_IN.find((each) => each.language === language);
  if (!entry?.install) {
    const names = BUILT_IN.filter(({ install }) => install).map((each) => each.language);
    const hint = entry ? `Instead, ${entry.advice}.` : `Choose among ${names.join(", ")}, or set language_servers.`;
    throw new ToolError("invalid_arguments", `There is no language server to install for ${language}.`, hint);
  }
  const env = programEnvironment(settings);
  // Not in the workspace, whose files could choose the registry or the toolchain.
  const cwd = ensurePrivateFolder(path.join(serversFolder(settings.home), language));
  const ways = entry.install(cwd);
  for (const { command, env: more } of ways) {
    const [name = "", ...args] = command;
    const program = findProgram(name, env);
    if (!program) continue;
    announce(shellQuote(command));
    const { exitCode, stdout, stderr } = await runProgram({ program, args, cwd, env: { ...env, ...more } });
    const [installed] = copiesOf(entry, settings, env.PATH);
    if (exitCode === 0 && installed) return installed;
    const detail = tail(`${stdout}${stderr}`.trim(), MAX_OUTPUT);
    const hint = `Mend that, or put ${entry.programs[0]} on the PATH yourself.`;
    throw new ToolError("command_failed", `${name} could not install ${entry.programs[0]}.`, hint, { detail });
  }
  const needed = [...new Set(ways.map(({ command }) => command[0]))].join(" or ");
  throw new ToolError("unavailable", `Installing ${entry.programs[0]} needs ${needed}.`, "Put that on the PATH.");
}
