// The servers that we are measured against. Each starter takes a root and gives a connected client.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gitMcpServer } from "./git-peer.mjs";
import { installed, scratch } from "./material.mjs";
import { connect, serverFilesystem } from "./servers.mjs";

/** The last release that runs on Node 20, with telemetry off and no network. */
export function desktopCommander(root) {
  const home = scratch();
  mkdirSync(path.join(home, ".claude-server-commander"));
  const config = {
    telemetryEnabled: false,
    allowedDirectories: [root],
    blockedCommands: [],
    defaultShell: "/bin/bash",
  };
  writeFileSync(path.join(home, ".claude-server-commander/config.json"), JSON.stringify(config));
  const server = path.join(installed("@wonderwhy-er/desktop-commander@0.2.52"), "dist/index.js");
  const offline = fileURLToPath(new URL("offline.cjs", import.meta.url));
  return connect(["--require", offline, server, "--no-onboarding"], {
    cwd: root,
    env: { PATH: process.env.PATH, HOME: home },
  });
}

export const PEERS = {
  "server-filesystem": serverFilesystem,
  "desktop-commander": desktopCommander,
  "git-mcp-server": gitMcpServer,
};
