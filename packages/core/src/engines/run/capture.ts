import { MAX_FILE_BYTES } from "../../contract/limits.js";
import type { Progress } from "../../contract/result.js";
import { shorten, tail } from "../../contract/wording.js";
import type { Command, StreamName } from "./command.js";
import { Excerpt } from "./excerpt.js";
import { interleave } from "./interleave.js";

/** The most that is kept of each end of an output that is too long to keep whole. */
export const LONGEST_END = 128 * 1024;

/** Room for the lines around the output. */
const FRAME_LENGTH = 100;

export interface CapturedOutput {
  stdout: string;
  stderr: string;
  truncated: boolean;
  log_path?: string;
}

/** A command's output, collected for the call that waits on it. */
export class Capture {
  readonly #started = Date.now();
  readonly #streams: { stdout: Excerpt; stderr: Excerpt };
  /** In the order of arrival. */
  readonly #both: Excerpt;
  #latest = "";
  #latestStream?: StreamName;

  constructor(
    private readonly command: Command,
    private readonly budget: number,
  ) {
    const excerpt = () => new Excerpt(MAX_FILE_BYTES, Math.min(budget, LONGEST_END));
    this.#streams = { stdout: excerpt(), stderr: excerpt() };
    this.#both = new Excerpt(Math.min(budget, 2 * MAX_FILE_BYTES), Math.min(budget, LONGEST_END));
    command.onOutput = (text, stream) => {
      if (!text) return;
      const breaksIn = this.#latest && stream !== this.#latestStream && !this.#latest.endsWith("\n");
      this.#streams[stream].add(text);
      this.#both.add(breaksIn ? `\n${text}` : text);
      [this.#latest, this.#latestStream] = [text, stream];
    };
  }

  /** The seconds so far, and the last line printed. */
  progress(): Progress {
    const seconds = Math.round((Date.now() - this.#started) / 1000);
    const line = tail(this.command.unfinishedLines || this.#latest, 2000)
      .trim()
      .split("\n")
      .at(-1);
    return { current: seconds, message: line ? `${seconds} s: ${shorten(line, 120)}` : `running for ${seconds} s` };
  }

  /** `text` fits the budget. In `data` a stream is whole, unless it was too long to keep. */
  finish(): { data: CapturedOutput; text: string } {
    this.command.flush();
    const { stdout, stderr } = this.#streams;
    const room = this.budget - FRAME_LENGTH;
    const turns = this.command.program.writeOrder?.stop();
    const truncated = !this.#both.fits(room);
    const whole = [stdout.whole, stderr.whole].filter((text) => text !== undefined);
    const inOrder = !truncated && turns && whole.length === 2 && interleave(whole, turns);
    const log_path = truncated ? this.command.log.save() : undefined;
    const text = [(inOrder || this.#excerpt(room)).trimEnd(), log_path && this.command.log.locationNote];
    return {
      data: {
        stdout: stdout.whole ?? stdout.within(room),
        stderr: stderr.whole ?? stderr.within(room),
        truncated,
        ...(log_path && { log_path }),
      },
      text: text.filter(Boolean).join("\n"),
    };
  }

  /** Errors that the cut would hide among other output are added after it. */
  #excerpt(room: number): string {
    const { stdout, stderr } = this.#streams;
    const text = this.#both.within(room);
    if (this.#both.fits(room) || stdout.length === 0 || !stderr.fits(room / 3)) return text;
    const shown = new Set(text.split("\n"));
    if (stderr.recent.split("\n").every((line) => !line || shown.has(line))) return text;
    return `${this.#both.within(room - stderr.length).trimEnd()}\n[all of stderr]\n${stderr.recent}`;
  }
}
