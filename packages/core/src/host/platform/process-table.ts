// The list of processes: from /proc on Linux, and from `ps` on macOS.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { namesIn } from "../paths.js";

export interface ProcessEntry {
  pid: number;
  parent: number;
  session: number;
  /** Clock ticks since boot. With `pid`, it tells a process from a later one of the same number. */
  started: number;
  /** Clock ticks of processor time. */
  ticks: number;
  /** It has ended, or is a thread of the kernel. */
  inert: boolean;
  /** It is in the middle of an exec, and shows no environment for that moment. */
  loading: boolean;
}

function readProc(file: string): string | undefined {
  try {
    return readFileSync(`/proc/${file}`, "utf8");
  } catch {
    return undefined;
  }
}

/** Undefined if there is no such process, or the platform has no such list. */
export function processEntry(pid: number): ProcessEntry | undefined {
  const stat = process.platform === "linux" && readProc(`${pid}/stat`);
  if (!stat) return undefined;
  // The name, in brackets, may hold spaces. proc(5) numbers the fields after it from 3.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const field = (number: number) => Number(fields[number - 3]);
  const [memory, environmentEnd] = [field(23), field(51)];
  return {
    pid,
    parent: field(4),
    session: field(6),
    started: field(22),
    ticks: field(14) + field(15),
    inert: memory === 0,
    loading: environmentEnd === 0,
  };
}

/** The live processes that started no earlier than `first`. `young` says that pids cannot have wrapped around since. */
export function processesSince(first: ProcessEntry, young: boolean): ProcessEntry[] {
  const newestPid = Number(readProc("loadavg")?.split(" ")[4]);
  const lowestPid = young && newestPid >= first.pid ? first.pid : 1;
  return readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid >= lowestPid)
    .flatMap((pid) => processEntry(pid) ?? [])
    .filter(({ started, inert }) => started >= first.started && !inert);
}

/** The environment that a process started with, each entry ended by NUL. Undefined for another user's. */
export const environmentOf = (pid: number): string | undefined => readProc(`${pid}/environ`);

/** The live processes, each with its command line and environment as `words`. Undefined if `ps` fails. */
export function listWithPs() {
  const columns = ["pid", "ppid", "pgid", "stat", "command"].flatMap((name) => ["-o", `${name}=`]);
  const options = { cwd: "/", env: {}, encoding: "latin1", maxBuffer: Infinity, timeout: 5000 } as const;
  const { status, stdout } = spawnSync("/bin/ps", ["axeww", ...columns], options);
  if (status !== 0) return undefined;
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* (.*)/gm)].map(([, pid, parent, group, words]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    words,
  }));
}

/** What a process and its descendants use. Undefined where the platform does not say. */
export function usageOf(pid: number): { bytes: number; ticks: number } | undefined {
  const entry = processEntry(pid);
  if (!entry) return undefined;
  const usage = {
    bytes: Number(/^VmRSS:\s+(\d+)/m.exec(readProc(`${pid}/status`) ?? "")?.[1] ?? 0) * 1024,
    ticks: entry.ticks,
  };
  const children = namesIn(`/proc/${pid}/task`).flatMap(
    (task) => readProc(`${pid}/task/${task}/children`)?.match(/\d+/g) ?? [],
  );
  for (const child of children.flatMap((each) => usageOf(Number(each)) ?? [])) {
    usage.bytes += child.bytes;
    usage.ticks += child.ticks;
  }
  return usage;
}
