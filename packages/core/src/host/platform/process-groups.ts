import { spawnSync } from "node:child_process";

/** Options for `spawn` that give a program a process group of its own, with no terminal or window. */
export const inOwnGroup = () => ({ detached: process.platform !== "win32", windowsHide: true });

/** Where the system itself can end a whole tree, ends it and says whether there was one. Undefined elsewhere. */
export function endTreeNatively(pid: number): boolean | undefined {
  if (process.platform !== "win32") return undefined;
  return spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true }).status === 0;
}

/** Whether the signal was delivered. A negative target is a process group. */
export function sendSignal(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}
