import type { AnyTool, Profile } from "../contract/tool.js";
import { claudeCodeProfile } from "./claude-code.js";
import { jcodeProfile, shortAliases } from "./jcode.js";
import { mcpDevtoolsProfile } from "./mcp-devtools.js";
import { pomeraAliases } from "./pomera.js";
import { radicleMcpProfile } from "./radicle-mcp.js";

/** Functions, so that a start pays only for the profile that it uses. */
export const PROFILES: Record<string, () => Profile> = {
  "mcp-devtools": mcpDevtoolsProfile,
  jcode: jcodeProfile,
  "radicle-mcp": radicleMcpProfile,
  "claude-code": claudeCodeProfile,
};

/** Other servers' names, which can be called with no profile. Where two use a name, the first wins. */
export function aliases(): AnyTool[] {
  return [...shortAliases(), ...pomeraAliases(), ...mcpDevtoolsProfile().tools];
}
