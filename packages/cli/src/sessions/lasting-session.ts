import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { type CallOptions, type Registry, ToolError, type ToolSession } from "@devtools-kit/core";
import { callerOf, digest, withLock, withWarning } from "@devtools-kit/core/doors";
import { usageError } from "../argv.js";
import { LAUNCH_VARIABLE, type Launch } from "./launch.js";
import { findServer, type RunningServer, readRecord, recordsFolder, removeRecord } from "./records.js";

const IDLE_MS = 30 * 60_000;
const REPLACED =
  "devtools-kit has changed, so this session began anew: its jobs have ended, and no file counts as read.";

function checkName(name: string): string {
  if (/^\w[\w.-]{0,99}$/.test(name)) return name;
  throw usageError("That is not a session's name.", "Give --session up to 100 ASCII letters, digits, dots and dashes.");
}

/**
 * The session of that name in the workspace's server, which is started if need be. Each call runs under the
 * settings of `registry`. `program` is the script of a CLI that has tools or middleware of its own.
 */
export async function lastingSession(
  registry: Registry,
  name: string,
  program?: string,
): Promise<Pick<ToolSession, "call">> {
  checkName(name);
  const [workspace] = registry.roots;
  // The registry refuses each call itself, and says why.
  if (workspace === undefined) return registry;
  const { home, config, sandbox, sandbox_network } = registry.settings;
  const script = realpathSync(program ?? fileURLToPath(new URL("../bin/devtools.js", import.meta.url)));
  const launch: Launch = {
    // A sandboxed call must not reach a shell or a checker that was started outside the sandbox.
    file: path.join(
      recordsFolder(home),
      `${digest(JSON.stringify([workspace, script, sandbox, sandbox_network]))}.json`,
    ),
    workspace,
    home,
    config: existsSync(config) ? config : undefined,
    installation: [script, fileURLToPath(import.meta.url)].map(stampOf).join(),
    idleTimeout: Number(process.env.DEVTOOLS_SESSION_IDLE) || IDLE_MS,
  };
  const isCurrent = (server?: RunningServer) => server?.record.installation === launch.installation;
  const first = await findServer(launch.file);
  const { client } =
    first && isCurrent(first)
      ? first
      : await withLock(home, "sessions", async () => {
          const found = await findServer(launch.file);
          if (found && isCurrent(found)) return found;
          await found?.client.stop();
          return startServer(launch, [...(program ? process.execArgv : []), script]);
        });
  const wasReplaced = !isCurrent(first) && first?.sessions.includes(name);
  return {
    async call(tool, args, options: CallOptions = {}) {
      const result = await client.call(name, callerOf(registry), tool, args, options);
      return wasReplaced ? withWarning(result, REPLACED) : result;
    },
  };
}

function stampOf(file: string): string {
  const { ino, size, mtimeMs } = statSync(file);
  return `${ino}:${size}:${mtimeMs}`;
}

async function startServer(launch: Launch, nodeArguments: string[]): Promise<RunningServer> {
  const stale = readRecord(launch.file);
  if (stale) removeRecord(launch.file, stale);
  // Settings come with each call, so the first caller's must not linger.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("DEVTOOLS_")));
  const child = spawn(process.execPath, nodeArguments, {
    cwd: launch.workspace,
    env: { ...env, [LAUNCH_VARIABLE]: JSON.stringify(launch) },
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  // It sends a message only if it cannot start.
  let why = "it ended at once";
  child.on("message", (message) => (why = String(message)));
  await once(child, "disconnect");
  child.unref();
  const server = await findServer(launch.file);
  if (server) return server;
  throw new ToolError("unavailable", `The session server did not start: ${why}`, "Make the call without --session.");
}
