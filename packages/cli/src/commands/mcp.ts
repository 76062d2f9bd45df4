import { serveStdio } from "@devtools-kit/mcp/stdio";
import { exitSoon, onStopSignal, surviveBackgroundErrors } from "../lifetime.js";
import type { Invocation } from "./command.js";

export async function run({ registry, flags }: Invocation): Promise<number> {
  surviveBackgroundErrors(console.error);
  const server = await serveStdio(registry, { structured: flags.structured === true, elicit: !flags.yes });
  if (process.stdin.isTTY) process.stderr.write("Waiting for an MCP client here. `devtools setup` connects one.\n");
  onStopSignal(server.close);
  await server.closed;
  exitSoon();
  return 0;
}
