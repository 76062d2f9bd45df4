import { type Registry, ToolError } from "@devtools-kit/core";
import { digest, isInsideTool } from "@devtools-kit/core/doors";
import { type HttpServer, serve } from "@devtools-kit/http";
import { exitSoon, onStopSignal, surviveBackgroundErrors } from "../lifetime.js";
import { printLine } from "../terminal/print.js";
import { escapeControls } from "../terminal/style.js";
import type { Invocation } from "./command.js";
import { portIn } from "./serve.js";

/** Below the range from which systems give out free ports. */
const OWN_PORTS = { first: 20_000, count: 10_000 };

export async function run({ registry, flags }: Invocation): Promise<number> {
  if (isInsideTool()) {
    const message = "A command that a tool runs cannot open the console: its URL can approve anything.";
    throw new ToolError("denied", message, "Ask the user to run devtools ui in a terminal of their own.");
  }
  if (registry.roots.length === 0) {
    throw new ToolError("denied", "There is no workspace to show.", "Run it in a project, or give --root <folder>.");
  }
  const say = (line: string) => printLine(escapeControls(line), process.stderr);
  surviveBackgroundErrors(say);
  const stopped = new Promise<void>((resolve) => onStopSignal(resolve));
  const server = await listen(registry, portIn(flags.port));
  const url = `${server.url}/ui#token=${encodeURIComponent(server.token ?? "")}`;
  say(`The console of ${registry.roots.join(", ")} is at this URL. Keep it from the model. Ctrl-C stops it.`);
  printLine(flags.json ? JSON.stringify({ url }) : url);
  await stopped;
  await server.close();
  exitSoon();
  return 0;
}

/** A workspace keeps its port, so that an open page finds the console again after a restart. */
async function listen(registry: Registry, port: number | undefined): Promise<HttpServer> {
  if (port !== undefined) return serve(registry, { port });
  const own = OWN_PORTS.first + (Number.parseInt(digest(registry.roots.join("\0")).slice(0, 8), 16) % OWN_PORTS.count);
  return serve(registry, { port: own }).catch(() => serve(registry, { port: 0 }));
}
