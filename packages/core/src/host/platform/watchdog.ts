// No handler runs when this process is killed, so a small shell waits outside it. The shell's standard input closes
// however we end, and it then ends whatever we had started. A library's host keeps its own signal handling.
import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { IS_LINUX } from "./system.js";

/** Every program gets this variable. Its name is this process's own, so that a nested server adds to the marks. */
export const MARK_VARIABLE = `_DEVTOOLS_RUN_${process.pid}_${Math.random().toString(36).slice(2, 10)}`;

/** In its place, for a program whose daemons are to outlive us. The watchdog ends only such a program's own group. */
export const RELEASED_MARK_VARIABLE = `${MARK_VARIABLE}_RELEASED`;

/** Lists the processes whose environment has the variable `$1`. The brackets keep `grep` from finding itself. */
const MARKED = IS_LINUX
  ? 'grep -ls "$1=" /proc/[0-9]*/environ | cut -d/ -f3'
  : `ps axeww -o pid= -o command= | grep " $1[=]" | awk '{ print $1 }'`;

const SCRIPT = `
while read -r line; do groups=$line; done
for signal in TERM KILL KILL; do
  found=
  for target in $groups $(${MARKED}); do
    kill -s $signal -- "$target" && found=yes
  done
  [ "$found" ] || exit
  sleep 0.5
done`;

const groups = new Set<number>();
let watchdog: Socket | undefined;

/** Has the process group ended if this process ends first. Returns the function that calls this off. */
export function watchGroup(leader: number): () => void {
  groups.add(-leader);
  report();
  return () => {
    groups.delete(-leader);
    report();
  };
}

function report(): void {
  watchdog ??= startWatchdog();
  watchdog?.write(`${[...groups].join(" ")}\n`);
}

function startWatchdog(): Socket | undefined {
  const child = spawn("/bin/sh", ["-c", SCRIPT, "devtools-watchdog", MARK_VARIABLE], {
    cwd: "/",
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const forget = () => {
    watchdog = undefined;
  };
  child.on("error", forget).on("exit", forget).unref();
  const input = (child.stdin as Socket | undefined)?.on("error", () => {});
  // Bun's pipes have no `unref`, and need none.
  input?.unref?.();
  return input;
}
