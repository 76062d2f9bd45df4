import { serveStdio } from "@devtools-kit/mcp/stdio";
import type { Invocation } from "./table.js";

export async function run({ registry, flags }: Invocation): Promise<number> {
  const server = await serveStdio(registry, { structured: flags.structured === true });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => void server.close());
  await server.closed;
  return 0;
}
