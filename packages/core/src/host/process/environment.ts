import type { Settings } from "../../contract/settings.js";

/** Set for every program that a tool runs, so that a nested `devtools` refuses to approve anything. */
export const INSIDE_TOOL_VARIABLE = "DEVTOOLS_INSIDE_TOOL";

const OUR_SECRETS = /^DEVTOOLS_(TOKEN|.*_KEY)$/i;

/** Nobody is there to page, edit or type a password. */
const UNATTENDED = {
  PAGER: "cat",
  GIT_PAGER: "cat",
  EDITOR: "false",
  VISUAL: "false",
  GIT_EDITOR: "true",
  GIT_TERMINAL_PROMPT: "0",
  GCM_INTERACTIVE: "never",
  SSH_ASKPASS_REQUIRE: "never",
  TERM: "dumb",
  NO_COLOR: "1",
};

export function programEnvironment({ env }: Pick<Settings, "env">): Record<string, string> {
  const inherited = Object.entries(env ?? process.env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !OUR_SECRETS.test(entry[0]),
  );
  const base = Object.fromEntries(inherited);
  return { ...base, ...UNATTENDED, ...(env && base), [INSIDE_TOOL_VARIABLE]: "1" };
}
