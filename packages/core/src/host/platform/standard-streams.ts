// Node's "pipes" are sockets, which Linux refuses to open by name: `echo x > /dev/stderr` and reading /dev/stdin
// would fail. Scripts do both, so they get real pipes for output and a file for input.
import { execFile } from "node:child_process";
import { constants, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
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

/** Undefined where Node's own pipes will do, or where there is no temporary folder or mkfifo to make better ones. */
export async function openStandardStreams(stdin?: string | Uint8Array): Promise<StandardStreams | undefined> {
  if (process.platform !== "linux") return undefined;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(path.join(tmpdir(), "devtools-"));
    const inputFile = path.join(folder, "in");
    const fifos = [path.join(folder, "out"), path.join(folder, "err")];
    await promisify(execFile)("/usr/bin/mkfifo", fifos, { cwd: "/" });
    if (stdin !== undefined) writeFileSync(inputFile, stdin);
    // The reading ends come first: opening a FIFO for writing blocks until it has a reader.
    const readingEnds = fifos.map((fifo) => openSync(fifo, O_RDONLY | O_NONBLOCK));
    return {
      input: stdin === undefined ? undefined : openSync(inputFile, O_RDONLY),
      outputs: fifos.map((fifo) => openSync(fifo, O_WRONLY)),
      readers: readingEnds.map((fd) => new Socket({ fd, readable: true, writable: false })),
    };
  } catch {
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
