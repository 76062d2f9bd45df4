// Holds one pseudo-terminal and draws its screen. It is a process of its own because node-pty's descriptors are not
// closed on exec: in the server, every later program, sandboxed or not, would inherit them and could type here.
import { constants, openSync, readSync, writeSync } from "node:fs";
import type { ReadStream } from "node:tty";
import xterm from "@xterm/headless/lib-headless/xterm-headless.js";
import { messageOf } from "../../contract/errors.js";
import { type FromTerminal, type Screen, TERMINAL_SIZE, type ToTerminal } from "./messages.js";

const { columns, rows } = TERMINAL_SIZE;
/** With this much output not yet drawn and sent, the program is made to wait. */
const MAX_BACKLOG_BYTES = 256 * 1024;
/** More than the system buffers. It ends a look at a program that never stops printing. */
const MAX_DRAINED_BYTES = 1024 * 1024;
const MAX_WAITING_ANSWERS = 64;
const RETRY_MS = 10;

interface PseudoTerminal {
  fd: number;
  ptsName: string;
  master: ReadStream;
  slave: ReadStream;
}

const send = (message: FromTerminal, sent = () => {}) => process.send?.(message, sent);

function serve({ fd, ptsName, master }: PseudoTerminal): void {
  const emulator = new xterm.Terminal({ cols: columns, rows, scrollback: 0, allowProposedApi: true, logLevel: "off" });
  const unwritten: { bytes: Uint8Array; typed: boolean }[] = [];
  let backlog = 0;

  const pass = (bytes: Buffer) => {
    backlog += 2 * bytes.length;
    if (backlog > MAX_BACKLOG_BYTES) master.pause();
    const done = () => {
      backlog -= bytes.length;
      if (backlog === 0) master.resume();
    };
    send({ type: "output", bytes }, done);
    emulator.write(bytes, done);
  };

  // Not through the stream, whose writes block while the program is not reading.
  const writeWaiting = () => {
    for (let next = unwritten[0]; next; next = unwritten[0]) {
      const count = unlessBusy(() => writeSync(fd, next.bytes));
      if (count === 0) return void setTimeout(writeWaiting, RETRY_MS);
      if (next.typed) send({ type: "taken", count });
      next.bytes = next.bytes.subarray(count);
      if (next.bytes.length === 0) unwritten.shift();
    }
  };
  const write = (bytes: Uint8Array, typed: boolean) => {
    if (bytes.length > 0 && unwritten.push({ bytes, typed }) === 1) writeWaiting();
  };

  /** Passes on all that has been printed so far, and then the screen that it makes. */
  const look = () => {
    // Reading hands what the paused stream holds to its listener.
    while (master.read() !== null);
    const buffer = Buffer.allocUnsafe(64 * 1024);
    for (let drained = 0, count = 1; count > 0 && drained < MAX_DRAINED_BYTES; drained += count) {
      count = unlessBusy(() => readSync(fd, buffer));
      if (count > 0) pass(Buffer.from(buffer.subarray(0, count)));
    }
    emulator.write("", () => send({ type: "screen", screen: screenOf(emulator) }));
  };

  master.on("data", pass);
  // Programs ask where the cursor is, and wait for the answer.
  emulator.onData((answer) => unwritten.length < MAX_WAITING_ANSWERS && write(Buffer.from(answer), false));
  process.on("message", (message: ToTerminal) => (message.type === "look" ? look() : write(message.bytes, true)));
  send({ type: "ready", device: ptsName });
}

function unlessBusy(transfer: () => number): number {
  try {
    return transfer();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EAGAIN") return 0;
    throw error;
  }
}

function screenOf({ buffer: { active }, modes }: InstanceType<typeof xterm.Terminal>): Screen {
  const lines = Array.from({ length: rows }, (_, row) => active.getLine(active.baseY + row)?.translateToString(true));
  return {
    text: lines
      .map((line = "") => line.trimEnd())
      .join("\n")
      .trimEnd(),
    fullScreen: active.type === "alternate",
    applicationKeys: modes.applicationCursorKeysMode,
  };
}

process.on("disconnect", () => process.exit());
try {
  const { default: pty } = await import("@lydell/node-pty");
  // `open` is exported, but missing from the package's types.
  const { open } = pty as unknown as { open(options: object): PseudoTerminal };
  const terminal = open({ cols: columns, rows, encoding: null });
  // The program's end stays open here, unread. Once nobody has it open, Node drops the output that is still buffered.
  openSync(terminal.ptsName, constants.O_RDWR | constants.O_NOCTTY);
  terminal.slave.removeAllListeners("close").destroy();
  serve(terminal);
} catch (error) {
  send({ type: "failed", reason: messageOf(error) });
}
