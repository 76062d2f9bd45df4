import { MAX_FILE_BYTES } from "../../contract/limits.js";
import type { Progress } from "../../contract/result.js";
import { shorten, tail } from "../../contract/wording.js";
import type { Command } from "./command.js";
import { Excerpt } from "./excerpt.js";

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
  #latest = "";

  constructor(
    private readonly command: Command,
    private readonly budget: number,
  ) {
    const excerpt = () => new Excerpt(MAX_FILE_BYTES, Math.min(budget, LONGEST_END));
    this.#streams = { stdout: excerpt(), stderr: excerpt() };
    command.onOutput = (text, stream) => {
      this.#streams[stream].add(text);
      this.#latest = text || this.#latest;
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
    // Each stream may use half, and whatever the other leaves.
    const errorRoom = Math.max(Math.floor(room / 2), room - stdout.length);
    const outputRoom = room - Math.min(errorRoom, stderr.length);
    const [output, errors] = [stdout.within(outputRoom), stderr.within(errorRoom)];
    const truncated = !stdout.fits(outputRoom) || !stderr.fits(errorRoom);
    const log_path = truncated ? this.command.log.save() : undefined;
    const text = [
      output.trimEnd(),
      errors.trim() && `[stderr]\n${errors.trimEnd()}`,
      log_path && this.command.log.locationNote,
    ];
    return {
      data: {
        stdout: stdout.whole ?? output,
        stderr: stderr.whole ?? errors,
        truncated,
        ...(log_path && { log_path }),
      },
      text: text.filter(Boolean).join("\n"),
    };
  }
}
