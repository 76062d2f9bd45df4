/** Options for `spawn` that give a program a process group of its own, with no terminal or window. */
export const inOwnGroup = () => ({ detached: process.platform !== "win32", windowsHide: true });

/** Whether the signal was delivered. A negative target is a process group. */
export function sendSignal(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}
