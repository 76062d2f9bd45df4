import type { Settings } from "../../contract/settings.js";
import { NO_PROGRAMS_FROM_CURRENT_FOLDER, withUsualNames } from "../platform/program-files.js";

/** Set for every program that a tool runs, so that a nested `devtools` refuses to approve anything. */
export const INSIDE_TOOL_VARIABLE = "DEVTOOLS_INSIDE_TOOL";

const OUR_SECRETS = /^DEVTOOLS_(TOKEN|.*_KEY)$/i;

/** These refer to the user's own terminal: gpg would ask for a passphrase there. */
const TERMINAL_VARIABLES = ["GPG_TTY", "FORCE_COLOR", "CLICOLOR_FORCE"];

/** Nobody is there to page, edit or type a password. */
const UNATTENDED = {
  PAGER: "cat",
  GIT_PAGER: "cat",
  MANPAGER: "cat",
  EDITOR: "false",
  VISUAL: "false",
  // Accepts the prepared text: a merge or rebase goes on, and a commit with no message fails as empty.
  GIT_EDITOR: "true",
  GIT_SEQUENCE_EDITOR: "true",
  GIT_TERMINAL_PROMPT: "0",
  GIT_ASKPASS: "",
  GCM_INTERACTIVE: "never",
  SSH_ASKPASS_REQUIRE: "never",
  DEBIAN_FRONTEND: "noninteractive",
  // Python holds back what it prints to a pipe, so a job's "ready" would never arrive.
  PYTHONUNBUFFERED: "1",
  TERM: "dumb",
  NO_COLOR: "1",
};

/** What changes for a program with a terminal. */
export function withTerminal({ COLUMNS, LINES, ...env }: Record<string, string>): Record<string, string> {
  return {
    ...env,
    TERM: "xterm-256color",
    GIT_TERMINAL_PROMPT: "1",
    // What a model types is no part of the user's history, and the user's is not there to be recalled.
    HISTFILE: "",
    NODE_REPL_HISTORY: "",
    // From 3.13, Python's prompt redraws the line for each letter, and indents what is typed.
    PYTHON_BASIC_REPL: "1",
  };
}

export function programEnvironment({ env }: Pick<Settings, "env">): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => !TERMINAL_VARIABLES.includes(name));
  const wanted = env ? { ...UNATTENDED, ...env } : { ...Object.fromEntries(inherited), ...UNATTENDED };
  const allowed = Object.entries(wanted).filter(([name]) => !OUR_SECRETS.test(name));
  return {
    ...withUsualNames(Object.fromEntries(allowed)),
    ...NO_PROGRAMS_FROM_CURRENT_FOLDER,
    [INSIDE_TOOL_VARIABLE]: "1",
  };
}
