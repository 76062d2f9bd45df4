import type { Effect } from "../../contract/effects.js";
import { ToolError } from "../../contract/errors.js";
import { MAX_COMMAND_BYTES } from "../../contract/limits.js";
import { formatBytes } from "../../contract/wording.js";
import { shellQuote } from "../../host/process/quote.js";

const SHELL = String.raw`(?:^|[\s;&|(/"'])(?:(?:ba|da|z|k|a|fi)?sh|\$\{?SHELL\}?)["']?`;
const OPTIONS = String.raw`(?:[ \t]+(?:[-+][a-z]*o[ \t]+\w+|[-+][\w-]*)){0,8}`;
const TOLD_TO_READ_STDIN = String.raw`[ \t]+(?:-[a-z]*s\b|/dev/stdin)`;
const END_OF_COMMAND = String.raw`[ \t]*(?:$|[\n;&|)#]|\d?>)|["']`;

/** A shell with neither a script nor `-c` text, which takes its commands from standard input. */
const SHELL_ON_STDIN = new RegExp(`${SHELL}${OPTIONS}(?:${TOLD_TO_READ_STDIN}|${END_OF_COMMAND})`);
const SQL_CLIENT = /(?:^|[\s;&|(/])(psql|mysql|mariadb|sqlite3|duckdb)(?=\s|$)/;

/** Refuses a command that cannot be run, before anything spends time on parsing it. */
export function commandEffect(command: string): Effect {
  if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
    const message = `The command is over the limit of ${formatBytes(MAX_COMMAND_BYTES)}. Nothing was run.`;
    throw new ToolError("too_large", message, "Put long text in a file with file_write, and name the file.");
  }
  if (command.includes("\0")) {
    throw new ToolError("invalid_arguments", "A command cannot hold a NUL character.", "Write it as printf '\\0'.");
  }
  return { kind: "run", command };
}

/** Text for the standard input of a shell or a database client is itself a command, and is judged as one. */
export function inputEffects(command: string, text: string | undefined): Effect[] {
  if (!text?.trim()) return [];
  if (SHELL_ON_STDIN.test(command)) return [commandEffect(text)];
  const client = SQL_CLIENT.exec(command)?.[1];
  return client ? [{ kind: "run", command: `${client} <<< ${shellQuote([text])}` }] : [];
}
