// How other harnesses spell the arguments of the tools that run commands.
import { type Alias, type Aliases, numberOf, onlyIf } from "../../contract/aliases.js";
import { shellQuote } from "../../host/process/quote.js";
import { DEFAULT_TIMEOUT_MS } from "./command-result.js";

const BASH = /^(?:(?:\/usr)?\/bin\/)?bash$/;

/** Codex sends a program and its arguments. Mostly they are a shell and its script, and rules should see the script. */
const commandFromList: Alias = (value) => {
  if (!Array.isArray(value) || !value.every((word) => typeof word === "string")) return { command: value };
  const [program = "", flag = "", script] = value;
  const isScript = value.length === 3 && BASH.test(program) && /^-l?c$/.test(flag);
  return { command: isScript ? script : shellQuote(value) };
};

/** Arguments that only Cline and OpenHands send. */
const COUNT_IN_SECONDS = ["requires_approval", "task_progress", "is_input", "reset", "security_risk"];

/** Cline and OpenHands count `timeout` in seconds. So does pi, but its calls look like ours, and keep our unit. */
const timeoutInSeconds: Alias = (value, { sent, warn }) => {
  const amount = numberOf(value);
  if (!(amount > 0 && amount < 10_000 && COUNT_IN_SECONDS.some((name) => name in sent))) return undefined;
  warn(`timeout is in milliseconds; ${amount} was taken for seconds.`);
  return { timeout: Math.ceil(amount * 1000) };
};

export const execAliases: Aliases = {
  command: commandFromList,
  cmd: commandFromList,
  dir_path: "repo_path",
  directory: "repo_path",
  run_in_background: "background",
  is_background: "background",
  timeout: timeoutInSeconds,
  timeout_ms: (timeout) => ({ timeout }),
  // Codex waits this long for output and ends nothing, so it can only lengthen the wait.
  yield_time_ms: (value, { sent }) =>
    numberOf(value) > DEFAULT_TIMEOUT_MS && !sent.timeout && !sent.timeout_ms ? { timeout: value } : {},
  shell: (value) => (BASH.test(String(value)) ? {} : undefined),
  login: null,
  max_output_tokens: null,
  is_input: onlyIf(false),
  // Each command has a fresh shell.
  reset: null,
  // The user's rules decide what is asked and what is confined, whatever the model thinks of a command.
  requires_approval: null,
  prefix_rule: null,
  sandbox_permissions: onlyIf("use_default"),
  with_escalated_permissions: onlyIf(false),
  dangerously_disable_sandbox: onlyIf(false),
};

export const jobAliases: Aliases = { task_id: "job_id", shell_id: "job_id", session_id: "job_id" };
