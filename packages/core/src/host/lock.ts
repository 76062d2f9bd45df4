import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ToolError } from "../contract/errors.js";
import { openLockFile } from "./platform/lock-file.js";
import { ensurePrivateFolder } from "./state-folder.js";

const TIMEOUT_MS = 30_000;

/**
 * Runs `work` while no other caller, in any process, holds the lock of that name. Names must come from a small set,
 * as their files stay.
 */
export async function withLock<T>(
  home: string,
  name: string,
  work: () => T | Promise<T>,
  signal?: AbortSignal,
  timeout = TIMEOUT_MS,
): Promise<T> {
  const file = path.join(ensurePrivateFolder(path.join(home, "locks")), `${name}.lock`);
  const lock = await openLockFile(file);
  const deadline = Date.now() + timeout;
  try {
    while (!lock.tryToLock()) {
      if (Date.now() > deadline) {
        const message = `Another call has held the ${name} lock for over ${timeout / 1000} s.`;
        throw new ToolError("busy", message, "Try again.");
      }
      await sleep(1 + Math.random() * 8, undefined, { signal });
    }
    return await work();
  } finally {
    lock.close();
  }
}
