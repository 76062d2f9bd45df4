import type { Service } from "../../../../contract/tool.js";

const IDLE_MS = 10 * 60_000;
/** Past this many, the one that has been idle longest is ended. */
const MAX_KEPT = 6;

interface Closable {
  close(): Promise<void>;
}

interface Member {
  kept: Closable;
  users: number;
  idle?: NodeJS.Timeout;
}

/** The language servers and checkers that all sessions share. */
class Pool {
  /** The least recently used first. */
  readonly #members = new Map<string, Member>();
  readonly #closing = new Set<Promise<void>>();
  #closed = false;

  async lend<Kept extends Closable, T>(key: string, make: () => Kept, use: (kept: Kept) => Promise<T>): Promise<T> {
    if (this.#closed) throw new Error("the registry was closed.");
    const member = this.#members.get(key) ?? { kept: make(), users: 0 };
    this.#members.delete(key);
    this.#members.set(key, member);
    member.users++;
    clearTimeout(member.idle);
    const [spare] = [...this.#members].find(([, { users }]) => users === 0) ?? [];
    if (spare && this.#members.size > MAX_KEPT) this.#drop(spare);
    try {
      return await use(member.kept as Kept);
    } finally {
      if (--member.users === 0) member.idle = setTimeout(() => this.#drop(key), IDLE_MS).unref();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const key of this.#members.keys()) this.#drop(key);
    await Promise.all(this.#closing);
  }

  #drop(key: string): void {
    const member = this.#members.get(key);
    if (!member) return;
    clearTimeout(member.idle);
    this.#members.delete(key);
    const closing = member.kept.close().catch(() => {});
    this.#closing.add(closing);
    void closing.then(() => this.#closing.delete(closing));
  }
}

export const pool: Service<Pool> = { scope: "registry", create: () => new Pool(), close: (made) => made.close() };
