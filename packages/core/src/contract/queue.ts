/** Runs jobs one at a time, in the order given. One that fails does not hold up the next. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  run<T>(work: () => T | Promise<T>): Promise<T> {
    const job = this.#last.then(work);
    this.#last = job.catch(() => {});
    return job;
  }
}
