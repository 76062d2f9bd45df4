import { ToolError } from "@devtools-kit/core";
import { count } from "@devtools-kit/core/doors";

export const SESSION_HEADER = "Devtools-Session";
const MAX_NAME_LENGTH = 200;

export interface SessionLimits {
  /** How many sessions of one kind may be open at once. 1,000 by default. */
  maxSessions?: number;
  /** The milliseconds after which a session that is not in use is closed. 30 minutes by default. */
  idleTimeout?: number;
}

/** A session in use. It cannot expire until it is released. */
export interface Lease<T> {
  session: T;
  release(): void;
}

interface Entry<T> {
  session: T;
  leases: number;
  expiry?: NodeJS.Timeout;
}

/** Sessions by name. HTTP clients leave without a word, so a session that nobody uses is closed in time. */
export class SessionPool<T extends { close(): Promise<void> }> {
  readonly #entries = new Map<string, Entry<T>>();
  readonly #closing = new Set<Promise<void>>();
  readonly #maxSessions: number;
  readonly #idleTimeout: number;
  #closed = false;

  constructor({ maxSessions = 1000, idleTimeout = 30 * 60_000 }: SessionLimits) {
    this.#maxSessions = maxSessions;
    this.#idleTimeout = idleTimeout;
  }

  /** Leases the session of that name, if there is one. */
  find(name: string): Lease<T> | undefined {
    const entry = this.#entries.get(name);
    return entry && this.#lease(name, entry);
  }

  /** Leases the session of that name, which is made if need be. Throws `busy` at the limit. */
  open(name: string, create: () => T): Lease<T> {
    const found = this.find(name);
    if (found) return found;
    if (this.#closed) throw new ToolError("unavailable", "The server is stopping.", "Try again when it is back.");
    if (this.#entries.size >= this.#maxSessions) {
      throw new ToolError(
        "busy",
        `The limit of ${count(this.#maxSessions, "session")} is reached.`,
        "Use a session that is open, end one, or wait for an idle one to expire.",
      );
    }
    const entry = { session: create(), leases: 0 };
    this.#entries.set(name, entry);
    return this.#lease(name, entry);
  }

  /** Closes a session, and says whether there was one. */
  async end(name: string): Promise<boolean> {
    const entry = this.#entries.get(name);
    if (!entry) return false;
    this.#entries.delete(name);
    clearTimeout(entry.expiry);
    // A session that fails to close is gone all the same, and must not take the server with it.
    const closing = entry.session.close().catch(() => {});
    this.#closing.add(closing);
    await closing;
    this.#closing.delete(closing);
    return true;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#closing, ...[...this.#entries.keys()].map((name) => this.end(name))]);
  }

  #lease(name: string, entry: Entry<T>): Lease<T> {
    entry.leases++;
    clearTimeout(entry.expiry);
    return {
      session: entry.session,
      release: () => {
        if (--entry.leases > 0 || this.#entries.get(name) !== entry) return;
        entry.expiry = setTimeout(() => this.end(name), this.#idleTimeout).unref();
      },
    };
  }
}

/** The name that a client chose for its session, if it did. */
export function sessionNameOf(request: Request): string | undefined {
  const name = request.headers.get(SESSION_HEADER) || undefined;
  if (name === undefined || name.length <= MAX_NAME_LENGTH) return name;
  throw new ToolError(
    "invalid_arguments",
    `${SESSION_HEADER} is over ${MAX_NAME_LENGTH} characters long.`,
    "Use a shorter name, such as a UUID.",
  );
}
