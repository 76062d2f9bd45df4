import { contains } from "../host/paths.js";

interface Turn {
  paths: readonly string[];
  over: Promise<void>;
}

/** Makes calls that touch the same files run in the order in which they were made. Other calls do not wait. */
export class Turns {
  readonly #open = new Set<Turn>();

  /** Takes its place in the queue before it first yields. */
  take<T>(paths: readonly string[], work: () => Promise<T>): Promise<T> {
    return paths.length === 0 ? work() : this.#queue(paths, work);
  }

  async #queue<T>(paths: readonly string[], work: () => Promise<T>): Promise<T> {
    const overlaps = (turn: Turn) =>
      turn.paths.some((theirs) => paths.some((ours) => contains(ours, theirs) || contains(theirs, ours)));
    const earlier = [...this.#open].filter(overlaps).map(({ over }) => over);
    const result = Promise.all(earlier).then(work);
    const turn = { paths, over: result.then(noop, noop) };
    this.#open.add(turn);
    try {
      return await result;
    } finally {
      this.#open.delete(turn);
    }
  }
}

function noop(): void {}
