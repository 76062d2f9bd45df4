import { contains } from "../../host/paths.js";

interface Entry {
  paths: readonly string[];
  settled: Promise<void>;
}

/** Makes calls that touch the same files run in the order in which they were made. Other calls do not wait. */
export class PathQueue {
  readonly #open = new Set<Entry>();

  /** Takes its place in the queue before it first yields. */
  take<T>(paths: readonly string[], work: () => Promise<T>): Promise<T> {
    return paths.length === 0 ? work() : this.#queue(paths, work);
  }

  async #queue<T>(paths: readonly string[], work: () => Promise<T>): Promise<T> {
    const overlaps = (entry: Entry) =>
      entry.paths.some((theirs) => paths.some((ours) => contains(ours, theirs) || contains(theirs, ours)));
    const earlier = [...this.#open].filter(overlaps).map(({ settled }) => settled);
    const result = Promise.all(earlier).then(work);
    const entry = { paths, settled: result.then(noop, noop) };
    this.#open.add(entry);
    try {
      return await result;
    } finally {
      this.#open.delete(entry);
    }
  }
}

function noop(): void {}
