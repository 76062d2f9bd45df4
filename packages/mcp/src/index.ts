export { createServer, type McpOptions } from "./server.js";
export { serveStdio } from "./stdio.js";
