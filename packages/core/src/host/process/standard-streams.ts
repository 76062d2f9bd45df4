// Node's "pipes" are sockets, which Linux refuses to open by name: `echo x > /dev/stderr` and reading /dev/stdin
// would fail. Scripts do both, so they get real pipes for output and a file for input.
import { execFile } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

const { O_RDONLY, O_NONBLOCK, O_WRONLY } = constants;

export interface StandardStreams {
  /** The program's ends. The caller closes them once the program has its copies. */
  input?: number;
  outputs: number[];
  readers: Socket[];
}

/** Open FIFOs that no longer have a name. Making one takes a process, so they are used again. */
const idleFifos: number[] = [];

/** Undefined where Node's own pipes will do, or must. */
export async function openStandardStreams(stdin?: string | Uint8Array): Promise<StandardStreams | undefined> {
  if (process.platform !== "linux") return undefined;
  try {
    while (idleFifos.length < 2) idleFifos.push(...(await makeFifos()));
    const fifos = idleFifos.splice(0, 2);
    const outputs = fifos.map((fifo) => openSync(`/proc/self/fd/${fifo}`, O_WRONLY));
    return { outputs, readers: fifos.map(readFifo), input: stdin === undefined ? undefined : await inputFile(stdin) };
  } catch {
    return undefined;
  }
}

function readFifo(fifo: number): Socket {
  const fd = openSync(`/proc/self/fd/${fifo}`, O_RDONLY | O_NONBLOCK);
  const reader = new Socket({ fd, readable: true, writable: false });
  // Without an end, some process may still write to it, and the next command would get that output.
  return reader.on("close", () => (reader.readableEnded ? idleFifos.push(fifo) : closeSync(fifo)));
}

const makeFifos = () =>
  inTemporaryFolder(async (folder) => {
    const files = ["out", "err"].map((name) => path.join(folder, name));
    await promisify(execFile)("/usr/bin/mkfifo", files, { cwd: "/" });
    return files.map((file) => openSync(file, O_RDONLY | O_NONBLOCK));
  });

const inputFile = (content: string | Uint8Array) =>
  inTemporaryFolder((folder) => {
    const file = path.join(folder, "in");
    writeFileSync(file, content);
    return openSync(file, O_RDONLY);
  });

async function inTemporaryFolder<T>(work: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(path.join(tmpdir(), "devtools-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
