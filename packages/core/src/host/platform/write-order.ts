import { type FSWatcher, watch } from "node:fs";

/** A program whose writes are reported more often than this is no longer followed. */
const MAX_REPORTS = 2000;

/** The order in which a program took turns between some FIFOs. Reading them cannot tell it, but watching them can. */
export class WriteOrder {
  /** For each turn, the index of its FIFO. Undefined if they could not all be followed. */
  #turns?: number[] = [];
  readonly #watchers: FSWatcher[] = [];
  #reports = 0;

  constructor(fifos: string[]) {
    try {
      for (const [index, fifo] of fifos.entries()) {
        const listener = (event: string) => event === "change" && this.#wrote(index);
        this.#watchers.push(watch(fifo, { persistent: false }, listener).on("error", () => this.stop()));
      }
    } catch {
      this.stop();
    }
  }

  /** Stops following, and gives the turns. */
  stop(): number[] | undefined {
    const turns = this.#turns;
    this.#turns = undefined;
    for (const watcher of this.#watchers.splice(0)) watcher.close();
    return turns;
  }

  #wrote(index: number): void {
    if (this.#turns?.at(-1) !== index) this.#turns?.push(index);
    if (++this.#reports > MAX_REPORTS) this.stop();
  }
}
