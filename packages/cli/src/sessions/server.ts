import { randomBytes } from "node:crypto";
import type { Registry, RegistryOptions } from "@devtools-kit/core";
import { messageOf, newPrivateSocket, writeState } from "@devtools-kit/core/doors";
import { servePrivately } from "@devtools-kit/http/private/server";
import { exitSoon, onStopSignal, surviveBackgroundErrors } from "../lifetime.js";
import type { Launch } from "./launch.js";
import { readRecord, removeRecord, type ServerRecord } from "./records.js";

const CHECK_EVERY_MS = 2000;

/** A server with no session waits this long after a request, since a call follows each look at whether it is there. */
const LINGER_MS = 30_000;

/** The life of a session server. It ends when told to, when it is idle, or when nobody can find it any more. */
export async function runServer(launch: Launch, open: (options: RegistryOptions) => Registry): Promise<void> {
  const { file, workspace, home, config, installation, idleTimeout } = launch;
  const address = { socket: newPrivateSocket(), token: randomBytes(32).toString("base64url") };
  let onStop = () => {};
  const stopped = new Promise<void>((resolve) => (onStop = resolve));
  onStopSignal(onStop);
  surviveBackgroundErrors(() => {});
  try {
    const registry = open({ roots: [workspace], home, config, door: "cli", endsProcess: false });
    const server = await servePrivately(registry, { ...address, idleTimeout, onStop });
    writeState<ServerRecord>(file, { version: 1, ...address, workspace, pid: process.pid, installation });
    process.disconnect?.();
    const linger = Math.min(idleTimeout + CHECK_EVERY_MS, LINGER_MS);
    const isUnwanted = () => server.isIdleFor(linger) || readRecord(file)?.socket !== address.socket;
    const timer = setInterval(() => isUnwanted() && onStop(), CHECK_EVERY_MS);
    await stopped;
    clearInterval(timer);
    await server.close();
  } catch (error) {
    if (process.connected) process.send?.(messageOf(error), () => process.disconnect());
  } finally {
    removeRecord(file, address);
    exitSoon();
  }
}
