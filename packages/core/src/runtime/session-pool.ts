import { ToolError } from "../contract/errors.js";
import type { SessionLimits } from "../contract/registry.js";
import { count } from "../contract/wording.js";

/** A session in use. It cannot expire until it is released. */
export interface Lease<T> {
  session: T;
  release(): void;
}

export const stoppingError = () =>
  new ToolError("unavailable", "The server is stopping.", "Try again when it is back.");

/** Sessions by name. HTTP clients can leave without notice, so a session that nobody uses is closed in time. */
export function createSessionPool<T extends { close(): Promise<void> }>(limits: SessionLimits) {
  const { maxSessions = 1000, idleTimeout = 30 * 60_000 } = limits;
  const entries = new Map<string, { session: T; leases: number; expiry?: NodeJS.Timeout }>();
  const closing = new Set<Promise<void>>();
  let closed = false;

  /** Leases the session of that name, if there is one. */
  function find(name: string): Lease<T> | undefined {
    const entry = entries.get(name);
    if (!entry) return undefined;
    entry.leases++;
    clearTimeout(entry.expiry);
    const release = () => {
      if (--entry.leases > 0 || entries.get(name) !== entry) return;
      entry.expiry = setTimeout(() => end(name), idleTimeout).unref();
    };
    return { session: entry.session, release };
  }

  /** Leases the session of that name, and creates it if need be. Throws `busy` at the limit. */
  function open(name: string, create: () => T): Lease<T> {
    const found = find(name);
    if (found) return found;
    if (closed) throw stoppingError();
    if (entries.size >= maxSessions) {
      const hint = "Use a session that is open, end one, or wait for an idle one to expire.";
      throw new ToolError("busy", `The limit of ${count(maxSessions, "session")} is reached.`, hint);
    }
    entries.set(name, { session: create(), leases: 0 });
    return open(name, create);
  }

  /** Closes a session, and says whether there was one. */
  async function end(name: string): Promise<boolean> {
    const entry = entries.get(name);
    if (!entry) return false;
    entries.delete(name);
    clearTimeout(entry.expiry);
    // A session that fails to close is gone all the same, and must not take the server with it.
    const ended = entry.session.close().catch(() => {});
    closing.add(ended);
    await ended;
    closing.delete(ended);
    return true;
  }

  async function close(): Promise<void> {
    closed = true;
    await Promise.all([...closing, ...[...entries.keys()].map(end)]);
  }

  return { find, open, end, close, names: () => [...entries.keys()] };
}
