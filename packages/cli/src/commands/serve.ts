import { type LogEntry, logToStandardError, serve } from "@devtools-kit/http";
import { listOf, textOf, usageError } from "../argv.js";
import { exitSoon, onStopSignal, surviveBackgroundErrors } from "../lifetime.js";
import type { Invocation } from "./command.js";

export async function run({ registry, flags }: Invocation): Promise<number> {
  surviveBackgroundErrors((message) => say(message, "error"));
  const stopped = new Promise<void>((resolve) => onStopSignal(resolve));
  const { url, tokenSource, close } = await serve(registry, {
    port: portIn(flags.port),
    host: textOf(flags.host),
    auth: !flags.no_auth,
    allowOrigin: listOf(flags.allow_origin),
    allowHost: listOf(flags.allow_host),
    structured: flags.structured === true,
    elicit: !flags.yes,
    log: logToStandardError,
  });
  const roots = registry.roots.join(", ") || "none, so every call is denied; restart with --root <folder>";
  say(`Listening on ${url} with REST at /v1, MCP at /mcp and /sse, a guide at /docs and the console at /ui.`);
  say(`Mode: ${registry.settings.mode}. Roots: ${roots}`);
  say(tokenSource ? `The token is in ${tokenSource}` : "No token is needed: any program on this machine can call.");
  await stopped;
  say("Stopping.");
  await close();
  exitSoon();
  return 0;
}

export function portIn(flag: unknown): number | undefined {
  if (flag === undefined) return undefined;
  if (/^\d+$/.test(String(flag))) return Number(flag);
  throw usageError(`--port takes a number, not "${flag}".`, "Give one from 0 to 65535.");
}

function say(message: string, level: LogEntry["level"] = "info"): void {
  logToStandardError({ time: new Date().toISOString(), level, message });
}
