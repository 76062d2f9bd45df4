import type { Profile } from "../contract/tool.js";
import { commandTools } from "./mcp-devtools/commands.js";
import { fileTools } from "./mcp-devtools/files.js";
import { gitTools } from "./mcp-devtools/git.js";

/** The 16 tools of mcp-devtools 1.2.6, with its arguments and the openings of its replies. See docs/migrating.md. */
export function mcpDevtoolsProfile(): Profile {
  return {
    tools: [...gitTools(), ...fileTools(), ...commandTools()],
    showsRepoPath: true,
    mcp: { serverName: "mcp-git" },
  };
}
