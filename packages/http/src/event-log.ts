import type { Session, ToolEvent } from "@devtools-kit/core";
import type { EventGap } from "@devtools-kit/core/doors";

const MAX_EVENTS = 10_000;
const MAX_CHARACTERS = 16_000_000;

export interface NumberedEvent {
  id: number;
  event: ToolEvent | EventGap;
}

interface Entry extends NumberedEvent {
  size: number;
  /** The named session that it came from, directly or through a sub-agent. */
  owner?: Session;
}

/** A registry's newest events. Each reader goes at its own pace, so a slow one holds up no call and no memory. */
export class EventLog {
  readonly #entries: Entry[] = [];
  readonly #newestOf = new WeakMap<Session, number>();
  readonly #waiting = new Set<() => void>();
  /** Ids start at the time, so that those of a restarted server are higher and a client sees the gap. */
  #newest = Date.now() * 1000;
  #size = 0;

  constructor(
    registry: Session,
    /** Aborted when the server has closed its sessions. */
    readonly closed: AbortSignal,
  ) {
    const stop = registry.on("event", (event) => this.#add(event));
    closed.addEventListener("abort", stop);
  }

  /** Marks that session's events as its own. The registry has heard each of them just before. */
  follow(session: Session): void {
    session.on("event", (event) => {
      const entry = this.#entries.findLast((each) => each.event === event);
      if (!entry) return;
      entry.owner = session;
      this.#newestOf.set(session, entry.id);
    });
  }

  get newest(): number {
    return this.#newest;
  }

  newestOf(session: Session): number | undefined {
    return this.#newestOf.get(session);
  }

  /** The events after an id, of one session or of all, until the signal. */
  async *read(after: number, owner: Session | undefined, signal: AbortSignal): AsyncGenerator<NumberedEvent> {
    let position = after;
    while (!signal.aborted) {
      const oldest = this.#newest - this.#entries.length + 1;
      const entry = this.#entries[position + 1 - oldest];
      if (entry) {
        position = entry.id;
        if (!owner || entry.owner === owner) yield entry;
      } else if (position === this.#newest) await this.#nextEvent(signal);
      else {
        position = oldest - 1;
        yield { id: position, event: { type: "gap" } };
      }
    }
  }

  #add(event: ToolEvent): void {
    const size = event.type === "output" ? event.text.length : JSON.stringify(event).length;
    this.#entries.push({ id: ++this.#newest, event, size });
    this.#size += size;
    while (this.#entries.length > MAX_EVENTS || this.#size > MAX_CHARACTERS) {
      this.#size -= this.#entries.shift()?.size ?? 0;
    }
    for (const wake of this.#waiting) wake();
  }

  #nextEvent(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        this.#waiting.delete(wake);
        signal.removeEventListener("abort", wake);
        resolve();
      };
      this.#waiting.add(wake);
      signal.addEventListener("abort", wake);
    });
  }
}
