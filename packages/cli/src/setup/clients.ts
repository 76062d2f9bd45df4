import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { appSettingsFolder, settingsFolderOf } from "@devtools-kit/core/doors";

export interface Client {
  /** The configuration file, for a project at `root`. */
  file(root: string): string;
  /**
   * How the server learns its project.
   * - `project`: the file lies in the project, and is copied with it to work trees and clones.
   * - `started in project`: one file for all projects, and the server is started in the one that is open.
   * - `started anywhere`: one file for all projects, and the server may be started outside any.
   * - `no projects`: the client has none, so the entry names one.
   */
  scope: "project" | "started in project" | "started anywhere" | "no projects";
  /** The key that holds the servers. */
  section: string;
  /** What the client wants in an entry besides `command` and `args`. */
  extra?: Record<string, string>;
  /** `command` is a list that holds the arguments too. */
  commandIsList?: boolean;
  /** Where in a project it looks for skills, if not in the folder that most clients share. False if nowhere. */
  skills?: string | false;
  /** What the user must do there before it starts the server. */
  consent?: string;
}

export const CLIENTS: Record<string, Client> = {
  "claude-code": {
    file: (root) => path.join(root, ".mcp.json"),
    scope: "project",
    section: "mcpServers",
    extra: { type: "stdio" },
    skills: ".claude/skills",
    consent: "approve the server when it asks",
  },
  "claude-desktop": {
    file: () => path.join(settingsFolderOf("Claude"), "claude_desktop_config.json"),
    scope: "no projects",
    skills: false,
    section: "mcpServers",
  },
  cursor: { file: (root) => path.join(root, ".cursor/mcp.json"), scope: "project", section: "mcpServers" },
  vscode: {
    file: (root) => path.join(root, ".vscode/mcp.json"),
    scope: "project",
    section: "servers",
    extra: { type: "stdio" },
  },
  codex: {
    file: () => path.join(process.env.CODEX_HOME || path.join(homedir(), ".codex"), "config.toml"),
    scope: "started in project",
    section: "mcp_servers",
  },
  gemini: {
    file: (root) => path.join(root, ".gemini/settings.json"),
    scope: "project",
    section: "mcpServers",
    consent: "trust this folder when it asks",
  },
  opencode: {
    file: (root) => existingOrFirst(path.join(root, "opencode.json"), path.join(root, "opencode.jsonc")),
    scope: "project",
    section: "mcp",
    extra: { type: "local" },
    commandIsList: true,
  },
  zed: { file: (root) => path.join(root, ".zed/settings.json"), scope: "project", section: "context_servers" },
  cline: { file: clineFile, scope: "started anywhere", section: "mcpServers" },
  windsurf: {
    file: () => path.join(homedir(), ".codeium/windsurf/mcp_config.json"),
    skills: ".windsurf/skills",
    scope: "started anywhere",
    section: "mcpServers",
  },
};

const existingOrFirst = (first: string, second: string) => [first, second].find(existsSync) ?? first;

/** Cline's command and its extension share one file. Older releases of the extension have their own. */
function clineFile(): string {
  const { CLINE_MCP_SETTINGS_PATH, CLINE_DATA_DIR, CLINE_DIR } = process.env;
  const name = "settings/cline_mcp_settings.json";
  const shared = path.resolve(CLINE_DATA_DIR || path.join(CLINE_DIR || path.join(homedir(), ".cline"), "data"), name);
  const older = path.join(appSettingsFolder(), "Code/User/globalStorage/saoudrizwan.claude-dev", name);
  return CLINE_MCP_SETTINGS_PATH || (CLINE_DATA_DIR || CLINE_DIR ? shared : existingOrFirst(shared, older));
}
