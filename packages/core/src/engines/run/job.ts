import type { RunEffect } from "../../contract/effects.js";
import { ToolError } from "../../contract/errors.js";
import { MAX_REQUEST_BYTES, MEGABYTE } from "../../contract/limits.js";
import { formatBytes } from "../../contract/wording.js";
import type { ProgramEnd } from "../../host/process/running-program.js";
import { settlesWithin } from "../../host/waiting.js";
import { LONGEST_END } from "./capture.js";
import type { Command } from "./command.js";
import { Excerpt } from "./excerpt.js";

const CTRL_C = "\x03";
const CTRL_D = "\x04";

export interface JobState {
  job_id: string;
  status: "running" | "exited";
  exit_code: number | null;
  signal: string | null;
  timed_out?: boolean;
}

const emptyOutput = () => new Excerpt(MEGABYTE, LONGEST_END);

/** A command that goes on between calls. It keeps what it printed since it was last read. */
export class Job {
  /** Each is called with new output, and once more at the end. */
  readonly watchers = new Set<(text: string) => void>();
  readonly #done: Promise<void>;
  #unread = emptyOutput();
  #end?: ProgramEnd;

  constructor(
    readonly id: string,
    /** What runs, as shell text. */
    readonly title: string,
    readonly command: Command,
  ) {
    command.program.unref();
    command.onOutput = (text) => {
      this.#unread.add(text);
      for (const watcher of this.watchers) watcher(text);
    };
    this.#done = command.done.then((end) => {
      this.#end = end;
      for (const watcher of this.watchers) watcher("");
    });
  }

  get running(): boolean {
    return this.#end === undefined;
  }

  get leftProcesses(): boolean {
    return this.#end?.leftProcesses ?? false;
  }

  get state(): JobState {
    return {
      job_id: this.id,
      status: this.running ? "running" : "exited",
      exit_code: this.#end?.exitCode ?? null,
      signal: this.#end?.signal ?? null,
      ...(this.#end?.ended === "timeout" && { timed_out: true }),
    };
  }

  /** The unread lines, or the last of them, without marking them as read. */
  peek(): string {
    return this.#unread.recent;
  }

  /** Takes the output since it was last read. */
  takeOutput(room: number): { output: string; truncated: boolean; log_path?: string } {
    this.command.flush();
    const unread = this.#unread;
    this.#unread = emptyOutput();
    const truncated = !unread.fits(room);
    const log_path = truncated ? this.command.log.save() : undefined;
    return { output: unread.within(room), truncated, ...(log_path && { log_path }) };
  }

  /** What the gate has to judge before `send`. */
  effectOfInput(text: string): RunEffect {
    return {
      kind: "run",
      command: this.title,
      stdin: text === CTRL_C ? "" : text.replaceAll(CTRL_D, ""),
      started: true,
    };
  }

  /** Sends a line, as if typed: Ctrl-C alone interrupts, and Ctrl-D at the end closes the input. */
  send(text: string): void {
    const { program } = this.command;
    if (!this.running) {
      throw new ToolError("conflict", `Job ${this.id} has exited. Nothing was sent.`, 'Read it with action "output".');
    }
    // An unfinished prompt belongs to what came before this input.
    this.command.flush();
    if (text === CTRL_C) program.interrupt();
    else if (!program.input) {
      const hint = "To send input, start the command with background: true and without stdin.";
      throw new ToolError("conflict", `The standard input of job ${this.id} is closed. Nothing was sent.`, hint);
    } else if (program.input.writableLength > MAX_REQUEST_BYTES) {
      const message = `Job ${this.id} has over ${formatBytes(MAX_REQUEST_BYTES)} of input waiting. Nothing was sent.`;
      throw new ToolError("busy", message, "Wait until it has read that.");
    } else if (text.endsWith(CTRL_D)) program.input.end(text.slice(0, -1));
    else program.input.write(text.endsWith("\n") ? text : `${text}\n`);
  }

  async waitForExit(milliseconds: number, signal: AbortSignal): Promise<void> {
    await settlesWithin(this.#done, milliseconds, signal);
  }

  kill(): Promise<void> {
    this.command.program.stop("stopped");
    return this.#done;
  }
}
