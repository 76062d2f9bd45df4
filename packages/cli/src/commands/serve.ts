import { logToStandardError, serve } from "@devtools-kit/http";
import { usageError } from "../argv.js";
import { exitSoon, stopSignal } from "./stop-signal.js";
import type { Invocation } from "./table.js";

export async function run({ registry, flags }: Invocation): Promise<number> {
  // Whoever read the log may leave, which is no reason to stop serving.
  process.stderr.on("error", () => {});
  const stopped = stopSignal();
  const { url, tokenSource, close } = await serve(registry, {
    port: portIn(flags.port),
    host: flags.host as string | undefined,
    auth: !flags.no_auth,
    allowOrigin: flags.allow_origin as string[] | undefined,
    allowHost: flags.allow_host as string[] | undefined,
    structured: flags.structured === true,
    elicit: !flags.yes,
    log: logToStandardError,
  });
  const roots = registry.roots.join(", ") || "none, so every call is denied; restart with --root <folder>";
  say(`Listening on ${url} with REST at /v1, MCP at /mcp and /sse, and a guide at /docs.`);
  say(`Mode: ${registry.settings.mode}. Roots: ${roots}`);
  say(tokenSource ? `The token is in ${tokenSource}` : "No token is needed: any program on this machine can call.");
  await stopped;
  say("Stopping.");
  await close();
  exitSoon();
  return 0;
}

function portIn(flag: unknown): number | undefined {
  if (flag === undefined) return undefined;
  if (/^\d+$/.test(String(flag))) return Number(flag);
  throw usageError(`--port takes a number, not "${flag}".`, "Give one from 0 to 65535.");
}

const say = (message: string) => logToStandardError({ time: new Date().toISOString(), level: "info", message });
