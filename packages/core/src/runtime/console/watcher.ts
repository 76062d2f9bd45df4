// Polls, because a watch on a folder is lost when the folder is made anew, and tells nothing on a shared volume.
import { WORKSPACE_PARTS, type WorkspaceEvent, type WorkspacePart } from "../../contract/console.js";

const LOOK_EVERY_MS = 150;
/** A page that is reloaded must not end the wait of the calls that it shows. */
const LINGER_MS = 3000;

export interface Watched {
  /** For each part, a text that differs whenever the part does. */
  stamps(): Promise<Record<WorkspacePart, string>>;
  /** Is called when the first page opens. Gives the function to call when the last has closed. */
  open(): () => void;
}

/** Tells the open pages which parts of the workspace changed. With none open, it does nothing. */
export class Watcher {
  readonly #pages = new Set<(parts: readonly WorkspacePart[]) => void>();
  #running?: { firstLook: Promise<void>; stop(): void };
  #lingering?: NodeJS.Timeout;

  constructor(private readonly watched: Watched) {}

  /** What changes while the reader is busy comes as one event. */
  async *watch(signal: AbortSignal): AsyncGenerator<WorkspaceEvent> {
    const changed = new Set<WorkspacePart>(WORKSPACE_PARTS);
    let wake = () => {};
    const page = (parts: readonly WorkspacePart[]) => {
      for (const part of parts) changed.add(part);
      wake();
    };
    if (signal.aborted) return;
    clearTimeout(this.#lingering);
    this.#running ??= this.#start();
    this.#pages.add(page);
    const leave = () => {
      this.#pages.delete(page);
      if (this.#pages.size === 0) this.#lingering = setTimeout(() => this.stop(), LINGER_MS).unref();
      wake();
    };
    signal.addEventListener("abort", leave, { once: true });
    // What the page fetches after its first event is then no older than what later looks compare with.
    await this.#running.firstLook;
    while (!signal.aborted) {
      const parts = [...changed];
      changed.clear();
      if (parts.length > 0) yield { type: "workspace", changed: parts };
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  }

  stop(): void {
    this.#running?.stop();
    this.#running = undefined;
  }

  #start() {
    const close = this.watched.open();
    let last: Partial<Record<WorkspacePart, string>> = {};
    let isStopped = false;
    const look = async () => {
      if (isStopped) return;
      // What cannot be looked at is reported by the route that reads it.
      const now = await this.watched.stamps().catch(() => last);
      const changed = WORKSPACE_PARTS.filter((part) => now[part] !== last[part]);
      last = now;
      if (changed.length > 0) for (const page of this.#pages) page(changed);
      setTimeout(look, LOOK_EVERY_MS).unref();
    };
    return {
      firstLook: look(),
      stop() {
        isStopped = true;
        close();
      },
    };
  }
}
