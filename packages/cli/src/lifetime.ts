import { messageOf } from "@devtools-kit/core/doors";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Calls `stop` instead of exiting, until the function that it returns is called. That holds for a second signal too,
 * which must not cut a write short: under `npm start` one Ctrl-C arrives twice.
 */
export function onStopSignal(stop: () => void): () => void {
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return () => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  };
}

/** Keeps a server running when its log's reader goes away, or a tool leaves a rejected promise unhandled. */
export function surviveBackgroundErrors(log: (message: string) => void): void {
  process.stderr.on("error", () => {});
  process.on("unhandledRejection", (error) => log(`Work in the background failed: ${messageOf(error)}`));
}

/** Once a server has stopped, a timer or socket that some tool left behind must not keep the process alive. */
export function exitSoon(): void {
  setTimeout(() => process.exit(), 5000).unref();
}
