import { CommandLog } from "../command-log.js";
import { Excerpt } from "../excerpt.js";

/** Lines that `go test` prints only because we ask for its events. */
const VERBOSE = /^ *(=== [A-Z]+ |--- (PASS|SKIP): ).*\n/gm;

/** All that the runners printed for people to read, on disk, and its two ends in memory. */
export class TestLog {
  readonly #file: CommandLog;
  readonly excerpt = new Excerpt(64 * 1024, 16 * 1024);

  constructor(home: string) {
    this.#file = new CommandLog(home);
  }

  add(text: string): void {
    this.#file.add(text);
    this.excerpt.add(text.replace(VERBOSE, ""));
  }

  /** Ends the log with `summary`, and gives its path if it could be written. */
  close(summary: string): string | undefined {
    if (summary) this.#file.add(`\n=== Failures by cause ===\n${summary}\n`);
    this.#file.close();
    return this.#file.save();
  }
}
