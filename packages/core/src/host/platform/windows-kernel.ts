// The few calls into Windows that Node does not offer, through koffi.
import { createRequire } from "node:module";

export type Handle = bigint | null;
type Native = <Result = number>(...args: unknown[]) => Result;

// From tlhelp32.h.
const SNAPSHOT_OF_PROCESSES = 2;
const ENTRY = process.arch === "ia32" ? { bytes: 556, pidAt: 8, parentAt: 24 } : { bytes: 568, pidAt: 8, parentAt: 32 };

export function loadKernel() {
  const library = createRequire(import.meta.url)("koffi").load("kernel32.dll");
  const bind = (result: string, call: string): Native => library.func(`${result} __stdcall ${call}`);
  return {
    createJob: bind("void *", "CreateJobObjectW(void *, void *)"),
    openProcess: bind("void *", "OpenProcess(uint32_t, int, uint32_t)"),
    assign: bind("int", "AssignProcessToJobObject(void *, void *)"),
    set: bind("int", "SetInformationJobObject(void *, int, void *, uint32_t)"),
    query: bind("int", "QueryInformationJobObject(void *, int, void *, uint32_t, void *)"),
    terminate: bind("int", "TerminateJobObject(void *, uint32_t)"),
    close: bind("int", "CloseHandle(void *)"),
    times: bind("int", "GetProcessTimes(void *, void *, void *, void *, void *)"),
    snapshot: bind("void *", "CreateToolhelp32Snapshot(uint32_t, uint32_t)"),
    firstProcess: bind("int", "Process32FirstW(void *, void *)"),
    nextProcess: bind("int", "Process32NextW(void *, void *)"),
  };
}

export type Kernel = ReturnType<typeof loadKernel>;

/** The processes that name this pid as their parent's. An old one may mean an earlier owner of the pid. */
export function childrenOf(parent: number, kernel: Kernel): number[] {
  const snapshot = kernel.snapshot<Handle>(SNAPSHOT_OF_PROCESSES, 0);
  const entry = Buffer.alloc(ENTRY.bytes);
  entry.writeUInt32LE(ENTRY.bytes);
  const children: number[] = [];
  for (let found = kernel.firstProcess(snapshot, entry); found; found = kernel.nextProcess(snapshot, entry)) {
    if (entry.readUInt32LE(ENTRY.parentAt) === parent) children.push(entry.readUInt32LE(ENTRY.pidAt));
  }
  kernel.close(snapshot);
  return children;
}

/** 0 if Windows does not tell. */
export function startTimeOf(program: Handle, kernel: Kernel): bigint {
  const [started, unused] = [Buffer.alloc(8), Buffer.alloc(8)];
  kernel.times(program, started, unused, unused, unused);
  return started.readBigUInt64LE();
}
