const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Resolves when the process is asked to stop. Later signals are ignored, so that they cannot cut a write short:
 * under `npm start` one Ctrl-C arrives twice.
 */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve());
  });
}

/** Once a server has stopped, a timer or socket that some tool left behind must not keep the process alive. */
export function exitSoon(): void {
  setTimeout(() => process.exit(), 5000).unref();
}
