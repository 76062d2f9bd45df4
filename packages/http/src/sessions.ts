import { type Registry, type Session, type SessionLimits, ToolError } from "@devtools-kit/core";
import { createSessionPool, type Lease, SESSION_ID_HEADER, sessionNameOf } from "@devtools-kit/core/doors";
import type { EventLog } from "./event-log.js";

export interface SessionSource extends SessionLimits {
  /** Gives the session that runs a request, in place of the one that it names. */
  sessionFor?(named: Session, request: Request): Session;
}

/** A session that a client named. */
export interface NamedSession {
  session: Session;
  /** What it was narrowed to. */
  tools?: string[];
  ended: AbortSignal;
  close(): Promise<void>;
}

export type Sessions = ReturnType<typeof createSessions>;

/** The sessions of REST clients. */
export function createSessions(registry: Registry, events: EventLog, options: SessionSource) {
  const named = createSessionPool<NamedSession>(options);
  // Not limited here: the registry limits the calls under way.
  const unnamed = createSessionPool<Session>({ maxSessions: Infinity });

  function open(name: string, tools?: string[]): Lease<NamedSession> {
    return named.open(name, () => {
      const session = registry.session({ door: options.sessionFor ? "cli" : "rest", endsProcess: false, tools });
      const ending = new AbortController();
      events.follow(session);
      return { session, tools, ended: ending.signal, close: () => session.close().finally(() => ending.abort()) };
    });
  }

  /** The session that a request names, if it names one. */
  function namedBy(request: Request): Lease<NamedSession> | undefined {
    const name = sessionNameOf(request);
    const expected = request.headers.get(SESSION_ID_HEADER);
    if (name === undefined) return undefined;
    if (expected === null) return open(name);
    const lease = named.find(name);
    if (lease?.session.session.id === expected) return lease;
    lease?.release();
    const data = { session_ended: true };
    throw new ToolError("not_found", "The session has ended, so nothing was run.", "Open it again.", { data });
  }

  /** Does the work in the session that a request names, or else in one of its own. */
  async function use<T>(request: Request, work: (session: Session, named?: Session) => Promise<T>): Promise<T> {
    const lease = namedBy(request);
    if (!lease) {
      const key = crypto.randomUUID();
      const { session } = unnamed.open(key, () => registry.session({ door: "rest", oneShot: true }));
      return work(session).finally(() => unnamed.end(key));
    }
    try {
      const { session } = lease.session;
      return await work(options.sessionFor?.(session, request) ?? session, session);
    } finally {
      lease.release();
    }
  }

  const close = () => Promise.all([named.close(), unnamed.close()]);
  return { open, namedBy, use, end: named.end, names: named.names, close };
}
