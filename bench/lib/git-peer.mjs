import path from "node:path";
import { installed, scratch } from "./material.mjs";
import { connect } from "./servers.mjs";

/** @cyanheads/git-mcp-server on stdio. Its tools take the repository as `path`. */
export function gitMcpServer(root) {
  const env = { ...process.env, MCP_TRANSPORT_TYPE: "stdio", MCP_LOG_LEVEL: "error", LOGS_DIR: scratch() };
  return connect([path.join(installed("@cyanheads/git-mcp-server@2.15.3"), "dist/index.js")], { cwd: root, env });
}
