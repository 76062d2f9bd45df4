import { homedir } from "node:os";
import path from "node:path";
import { appSettingsFolder } from "@devtools-kit/core/doors";

export interface Client {
  /** The configuration file, for a project at `root`. */
  file(root: string): string;
  /** The key that holds the servers. */
  section: string;
  /** What the client wants in an entry besides `command` and `args`. */
  extra?: Record<string, string>;
  /** What the user must do there before it starts the server. */
  consent?: string;
}

export const CLIENTS: Record<string, Client> = {
  "claude-code": {
    file: (root) => path.join(root, ".mcp.json"),
    section: "mcpServers",
    extra: { type: "stdio" },
    consent: "approve the server when it asks",
  },
  "claude-desktop": {
    file: () => path.join(appSettingsFolder(), "Claude/claude_desktop_config.json"),
    section: "mcpServers",
  },
  cursor: { file: (root) => path.join(root, ".cursor/mcp.json"), section: "mcpServers" },
  vscode: { file: (root) => path.join(root, ".vscode/mcp.json"), section: "servers", extra: { type: "stdio" } },
  codex: {
    file: () => path.join(process.env.CODEX_HOME || path.join(homedir(), ".codex"), "config.toml"),
    section: "mcp_servers",
  },
  gemini: {
    file: (root) => path.join(root, ".gemini/settings.json"),
    section: "mcpServers",
    consent: "trust this folder when it asks",
  },
};
