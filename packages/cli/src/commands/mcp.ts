import { serveStdio } from "@devtools-kit/mcp/stdio";
import { exitSoon, stopSignal } from "./stop-signal.js";
import type { Invocation } from "./table.js";

export async function run({ registry, flags }: Invocation): Promise<number> {
  // The client may be gone with the other end of standard error, and a failed log line must not cut the stop short.
  process.stderr.on("error", () => {});
  const server = await serveStdio(registry, { structured: flags.structured === true, elicit: !flags.yes });
  if (process.stdin.isTTY) process.stderr.write("Waiting for an MCP client here. `devtools setup` connects one.\n");
  void stopSignal().then(server.close);
  await server.closed;
  exitSoon();
  return 0;
}
