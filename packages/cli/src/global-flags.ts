import type { RegistryOptions } from "@devtools-kit/core";
import { MODES } from "@devtools-kit/core/doors";
import { type Flag, type FlagValues, listOf } from "./argv.js";

/** Flags that are settings. The registry checks their values. */
export const SETTING_FLAGS: Flag[] = [
  { name: "root", value: "folder", repeatable: true, about: "A folder that the tools may work in." },
  { name: "mode", value: "mode", choices: MODES, about: "What runs without asking." },
  { name: "allow", value: "rule", repeatable: true, about: "Allow, say, 'Bash(npm test *)' or Delete." },
  { name: "ask", value: "rule", repeatable: true, about: "Ask first." },
  { name: "deny", value: "rule", repeatable: true, about: "Refuse, say, 'Read(private/**)'." },
  { name: "allowed_domains", value: "list", repeatable: true, about: "The only domains that may be fetched." },
  { name: "sandbox", about: "Confine commands to the roots (Linux, bubblewrap)." },
  { name: "sandbox_network", about: "Let sandboxed commands use the network." },
  { name: "track_commands", about: "Journal what commands change. On, unless --no-track-commands." },
  { name: "tools", value: "list", repeatable: true, about: "Toolsets and tools to offer, or all, or minimal." },
  { name: "profile", value: "name", about: "Offer another server's tools in place of ours." },
  { name: "check", value: "level", choices: ["types", "syntax", "off"], about: "The check after an edit." },
  { name: "check_timeout", value: "ms", about: "How long an edit waits for its check." },
  { name: "max_output", value: "characters", about: "The longest reply; 0 lifts the limit." },
  {
    name: "max_wait",
    value: "ms",
    about: "When a long MCP call goes on as a job, and how long a question waits in the console.",
  },
  { name: "config", value: "file", about: "The settings file." },
];

export const GLOBAL_FLAGS: Flag[] = [
  { name: "json", about: "Print the result as one JSON object." },
  { name: "yes", short: "y", about: "Approve whatever would ask." },
  { name: "session", value: "name", about: "Call in a lasting session, with its jobs and warm checkers." },
  ...SETTING_FLAGS,
  { name: "help", short: "h", about: "Show help." },
  { name: "version", about: "Show the version." },
];

export function settingsFrom(flags: FlagValues): RegistryOptions {
  const given = Object.fromEntries(SETTING_FLAGS.map(({ name }) => [name, flags[name]]));
  const { root, allow, ask, deny, ...same } = given;
  return { ...same, roots: listOf(root), permissions: { allow: listOf(allow), ask: listOf(ask), deny: listOf(deny) } };
}
