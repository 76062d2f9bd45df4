// A worker's messages over standard input and output, a line each. Other lines are what its libraries printed.
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { parse, stringify } from "devalue";

const MARK = "message:";

/** Not `node:v8`'s format, which differs where Bun runs one end. The clone has no classes, as in a thread's message. */
export function writeMessage(stream: Writable, message: object): void {
  stream.write(`\n${MARK}${stringify(structuredClone(message))}\n`);
}

export function readMessages<Message>(stream: Readable, take: (message: Message) => void): void {
  const lines = createInterface({ input: stream }).on("error", () => {});
  lines.on("line", (line) => {
    const message = line.startsWith(MARK) ? decode<Message>(line.slice(MARK.length)) : undefined;
    if (message) take(message);
  });
}

function decode<Message>(text: string): Message | undefined {
  try {
    return parse(text);
  } catch {
    // The process died in the middle of a line, and its end is reported.
    return undefined;
  }
}
