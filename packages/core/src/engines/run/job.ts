import { ToolError } from "../../contract/errors.js";
import { MEGABYTE } from "../../contract/limits.js";
import type { ProgramEnd } from "../../host/process/running-program.js";
import { settlesWithin } from "../../host/waiting.js";
import { LONGEST_END } from "./capture.js";
import type { Command } from "./command.js";
import { Excerpt } from "./excerpt.js";
import { type Input, JobInput } from "./job-input.js";

const PAUSE_MS = 150;
const LONGEST_ANSWER_MS = 1500;

export interface JobState {
  job_id: string;
  status: "running" | "exited";
  exit_code: number | null;
  signal: string | null;
  timed_out?: boolean;
  left_running?: boolean;
}

const emptyOutput = () => new Excerpt(MEGABYTE, LONGEST_END);

/** A command that goes on between calls. It keeps what it printed since it was last read. */
export class Job {
  /** Each is called with new output, and once more at the end. */
  readonly watchers = new Set<(text: string) => void>();
  readonly input: JobInput;
  /** It has printed nothing since it was last sent input. */
  ignoresInput = false;
  readonly #done: Promise<void>;
  #chunks = 0;
  #gone = false;
  #unread = emptyOutput();
  #end?: ProgramEnd;

  constructor(
    readonly id: string,
    /** What runs, as shell text. */
    readonly title: string,
    readonly command: Command,
  ) {
    const { program } = command;
    program.unref();
    program.survivors = "kept";
    void program.gone.then(() => {
      this.#gone = true;
    });
    this.input = new JobInput(id, title, program);
    for (const stream of [program.stdout, program.stderr]) {
      stream.on("data", () => {
        this.#chunks++;
        this.ignoresInput = false;
      });
    }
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

  /** It has printed nothing at all. */
  get isSilent(): boolean {
    return this.#chunks === 0;
  }

  /** The command, or something that it started, is still there. */
  get live(): boolean {
    return !this.#gone;
  }

  get state(): JobState {
    return {
      job_id: this.id,
      status: this.running ? "running" : "exited",
      exit_code: this.#end?.exitCode ?? null,
      signal: this.#end?.signal ?? null,
      ...(this.#end?.ended === "timeout" && { timed_out: true }),
      ...(this.#end?.leftProcesses && this.live && { left_running: true }),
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

  send(input: Input, applicationKeys?: boolean): void {
    if (!this.running) {
      throw new ToolError("conflict", `Job ${this.id} has exited. Nothing was sent.`, 'Read it with action "output".');
    }
    // An unfinished prompt belongs to what came before this input.
    this.command.flush();
    this.input.send(input, applicationKeys);
    this.ignoresInput = true;
  }

  /** Waits for a pause in the output, as a person does after typing. `atPrompt`: one after a whole line is no answer yet. */
  async waitForPause(signal: AbortSignal, { atPrompt }: { atPrompt: boolean }): Promise<void> {
    const deadline = Date.now() + LONGEST_ANSWER_MS;
    while (Date.now() < deadline && !signal.aborted) {
      const seen = this.#chunks;
      if (await settlesWithin(this.#done, PAUSE_MS, signal)) return;
      if (seen === this.#chunks && (!atPrompt || this.command.unfinishedLines)) return;
    }
  }

  async waitForExit(milliseconds: number, signal: AbortSignal): Promise<void> {
    await settlesWithin(this.#done, milliseconds, signal);
  }

  async kill(): Promise<void> {
    const { program } = this.command;
    program.stop("stopped");
    await Promise.all([this.#done, program.gone]);
  }
}
