import { messageOf } from "@devtools-kit/core/doors";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Calls `stop` in place of dying, until the function that it returns is called. That holds for a second signal too,
 * which must not cut a write short: under `npm start` one Ctrl-C arrives twice.
 */
export function onStopSignal(stop: () => void): () => void {
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return () => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  };
}

/** Keeps a server alive through what concerns no client: the log's reader leaving, or a promise that a tool dropped. */
export function outliveMishaps(log: (message: string) => void): void {
  process.stderr.on("error", () => {});
  process.on("unhandledRejection", (error) => log(`Work in the background failed: ${messageOf(error)}`));
}

/** Once a server has stopped, a timer or socket that some tool left behind must not keep the process alive. */
export function exitSoon(): void {
  setTimeout(() => process.exit(), 5000).unref();
}
