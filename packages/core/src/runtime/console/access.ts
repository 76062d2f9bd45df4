import type { Approver } from "../../contract/effects.js";
import type { Session } from "../../contract/registry.js";
import type { Settings } from "../../contract/settings.js";
import type { AnyTool, ToolContext } from "../../contract/tool.js";
import type { Approvals } from "../../policy/approvals.js";
import type { Policy } from "../../policy/policy.js";

/** The session of what a person does in the console, in the journal and the audit log. */
export const CONSOLE_SESSION = "console";

export interface PersonOptions {
  /** Its only tool. */
  tool: AnyTool;
  /** The session whose work it takes back. Its changes count in that session's checkpoints, as a sub-agent's do. */
  parent: string | null;
  workspace: string;
  approve: Approver;
}

/** What the console needs of a registry. All else it reads from the state folder. */
export interface ConsoleAccess {
  settings: Readonly<Settings>;
  policy: Policy;
  approvals: Approvals;
  use: ToolContext["use"];
  /** A session under the registry's rules and middleware. */
  openForPerson(options: PersonOptions): Session;
}
