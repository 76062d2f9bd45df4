/** One line of the server's log. It never holds a token, a query string, arguments or a file's contents. */
export interface LogEntry {
  time: string;
  level: "info" | "warn" | "error";
  message?: string;
  method?: string;
  path?: string;
  status?: number;
  duration_ms?: number;
  /** The error code of a call that failed. */
  code?: string;
  /** What to do about a request that was refused. */
  remedy?: string;
}

export type Log = (entry: LogEntry) => void;

/** Writes lines for a person on a terminal, and JSON for anything else. */
export const logToStandardError: Log = (entry) => {
  process.stderr.write(`${process.stderr.isTTY ? forPerson(entry) : JSON.stringify(entry)}\n`);
};

function forPerson({ time, method, path, status, duration_ms, code, message, remedy }: LogEntry): string {
  if (!method) return message ?? "";
  const request = `${new Date(time).toTimeString().slice(0, 8)} ${method} ${path} ${status} ${duration_ms} ms`;
  const line = [request, code, message, remedy].filter(Boolean).join("  ");
  return line.replace(/\p{Cc}/gu, " ");
}
