import { parentPort, type ResourceLimits, Worker } from "node:worker_threads";
import { messageOf, systemCode } from "../contract/errors.js";
import { readMessages, writeMessage } from "./stream-messages.js";

/** The thread or the process that a worker runs in. */
export interface WorkerHost {
  send(message: object): void;
  /** Whether it keeps this process alive. */
  hold(held: boolean): void;
  end(): Promise<unknown>;
}

export interface HostEvents<Message> {
  message(message: Message): void;
  lost(reason: string): void;
}

export type StartHost = <Message>(file: URL, events: HostEvents<Message>) => WorkerHost;

// No execArgv: the host program's own, such as --input-type, would keep a worker from starting.
export const NO_FLAGS = { execArgv: [] };

export function inThread<Message>(file: URL, events: HostEvents<Message>, limits?: ResourceLimits): WorkerHost {
  const thread = new Worker(file, { ...NO_FLAGS, resourceLimits: limits });
  thread.on("message", events.message);
  thread.on("error", (error) =>
    events.lost(systemCode(error) === "ERR_WORKER_OUT_OF_MEMORY" ? "ran out of memory" : `failed: ${messageOf(error)}`),
  );
  thread.on("exit", () => events.lost("ended early"));
  return {
    send: (message) => thread.postMessage(message),
    hold: (held) => (held ? thread.ref() : thread.unref()),
    end() {
      thread.ref();
      return thread.terminate();
    },
  };
}

/** Receives the parent's messages inside a worker, whether that is a thread or a process. */
export function listenToParent<Message>(take: (message: Message, reply: (message: object) => void) => void): void {
  if (parentPort) {
    parentPort.on("message", (message) => take(message, (reply) => parentPort?.postMessage(reply)));
    return;
  }
  if (!process.send) {
    readMessages<Message>(process.stdin, (message) => take(message, (reply) => writeMessage(process.stdout, reply)));
    process.stdin.on("end", () => process.exit());
    return;
  }
  process.on("message", (message) => take(message as Message, (reply) => process.send?.(reply)));
  process.on("disconnect", () => process.exit());
}
