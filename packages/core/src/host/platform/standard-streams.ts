// Node's "pipes" are sockets, which Linux refuses to open by name: `echo x > /dev/stderr` and reading /dev/stdin
// would fail. Scripts do both, so they get real pipes for output and a file for input.
import { execFile, spawn } from "node:child_process";
import { constants, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import { inOwnGroup } from "./process-groups.js";
import { IS_LINUX, RUNTIME } from "./system.js";
import { WriteOrder } from "./write-order.js";

const { O_RDONLY, O_NONBLOCK, O_WRONLY } = constants;

/** `merged`: one pipe for both outputs. `followed`: two, and a record of the order in which they are written. */
export type OutputOrder = "merged" | "followed";

export interface StandardStreams {
  /** The program's ends. The caller closes them once the program has its copies. */
  input?: number;
  outputs: number[];
  readers: Readable[];
  writeOrder?: WriteOrder;
}

/** Undefined where Node's own pipes will do, or where there is no temporary folder or mkfifo to make better ones. Bun could not read those. */
export async function openStandardStreams(
  stdin?: string | Uint8Array,
  order?: OutputOrder,
): Promise<StandardStreams | undefined> {
  if (!IS_LINUX || RUNTIME === "Bun") return undefined;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(path.join(tmpdir(), "devtools-"));
    const [inputFile = "", out = "", err = ""] = ["in", "out", "err"].map((name) => path.join(folder ?? "", name));
    const fifos = order === "merged" ? [out] : [out, err];
    await promisify(execFile)("/usr/bin/mkfifo", fifos, { cwd: "/" });
    if (stdin !== undefined) writeFileSync(inputFile, stdin);
    // The reading ends come first: opening a FIFO for writing blocks until it has a reader.
    const readingEnds = fifos.map((fifo) => openSync(fifo, O_RDONLY | O_NONBLOCK));
    const streams = {
      input: stdin === undefined ? undefined : openSync(inputFile, O_RDONLY),
      outputs: [out, fifos[1] ?? out].map((fifo) => openSync(fifo, O_WRONLY)),
      readers: readingEnds.map((fd) => new Socket({ fd, readable: true, writable: false })),
    };
    if (order !== "followed") return streams;
    // Removing a watched file would count as a write. Once it is removed, it is reached through its descriptor.
    rmSync(folder, { recursive: true });
    return { ...streams, writeOrder: new WriteOrder(readingEnds.map((fd) => `/proc/self/fd/${fd}`)) };
  } catch {
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

/** Has a pipe emptied for as long as anybody writes to it, even after this process. A closed one would end the writer. */
export function discardRest(pipe: Readable): void {
  if (process.platform === "win32" || pipe.destroyed) return;
  spawn("/bin/cat", [], { cwd: "/", env: {}, stdio: [pipe, "ignore", "ignore"], ...inOwnGroup() })
    .on("error", () => {})
    .unref();
}
