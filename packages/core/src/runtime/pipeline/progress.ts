import { PROGRESS_AFTER_MS } from "../../contract/limits.js";
import type { Progress } from "../../contract/result.js";

const MOST_PER_SECOND = 20;

/** Passes a tool's progress on, not too often, and speaks up for a silent tool so that clients keep waiting. */
export class ProgressRelay {
  readonly #started = Date.now();
  #heartbeat?: NodeJS.Timeout;
  #latest?: Progress;
  #second = 0;
  #sentThisSecond = 0;
  #stopped = false;

  constructor(
    private readonly tool: string,
    private readonly listener: (progress: Progress) => void,
  ) {}

  start(): void {
    this.#heartbeat = setInterval(() => this.#beat(), PROGRESS_AFTER_MS).unref();
  }

  expect(milliseconds: number): void {
    if (milliseconds <= PROGRESS_AFTER_MS) return;
    this.#send({
      current: 0,
      message: `${this.tool}: about ${Math.round(milliseconds / 1000)} s`,
      estimate_ms: Math.round(milliseconds),
    });
  }

  report(progress: Progress): void {
    this.#latest = progress;
    const second = Math.floor((Date.now() - this.#started) / 1000);
    if (second !== this.#second) [this.#second, this.#sentThisSecond] = [second, 0];
    if (this.#sentThisSecond++ < MOST_PER_SECOND || progress.current === progress.total) this.#send(progress);
  }

  stop(): void {
    this.#stopped = true;
    clearInterval(this.#heartbeat);
  }

  #beat(): void {
    const seconds = Math.round((Date.now() - this.#started) / 1000);
    this.#send(this.#latest ?? { current: seconds, message: `${this.tool}: running for ${seconds} s` });
  }

  #send(progress: Progress): void {
    if (this.#stopped) return;
    this.#heartbeat?.refresh();
    this.listener(progress);
  }
}
