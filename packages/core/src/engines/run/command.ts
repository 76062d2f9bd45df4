import { StringDecoder } from "node:string_decoder";
import type { ToolContext } from "../../contract/tool.js";
import type { ProgramEnd, RunningProgram } from "../../host/process/running-program.js";
import { type StartOptions, startProgram } from "../../host/process/start-program.js";
import { OutputCleaner } from "./clean-output.js";
import { COMMAND_LIST } from "./command-list.js";
import { CommandLog } from "./command-log.js";

const STREAMS = ["stdout", "stderr"] as const;
export type StreamName = (typeof STREAMS)[number];

type CommandContext = Pick<ToolContext, "settings" | "emit" | "use" | "tool">;

/** A running program whose output is cleaned, logged and passed to one reader: first a call, later perhaps a job. */
export class Command {
  readonly log: CommandLog;
  readonly done: Promise<ProgramEnd>;
  /** Called for each chunk, with the lines that it completed: possibly none. */
  onOutput: (text: string, stream: StreamName) => void = () => {};
  readonly #cleaners: Record<StreamName, OutputCleaner>;

  /** `title` is the command as shell text, for a person to read. */
  static async start(
    { title, ...options }: StartOptions & { title: string },
    context: CommandContext,
  ): Promise<Command> {
    const command = new Command(await startProgram({ ...options, runsScripts: true }), context);
    context.use(COMMAND_LIST).add(command, title, context.tool);
    return command;
  }

  private constructor(
    readonly program: RunningProgram,
    { settings, emit }: CommandContext,
  ) {
    this.log = new CommandLog(settings.home);
    this.#cleaners = { stdout: new OutputCleaner(program.terminal !== undefined), stderr: new OutputCleaner() };
    for (const stream of STREAMS) {
      const decoder = new StringDecoder("utf8");
      const announce = (text: string) => text && emit({ type: "output", stream, text });
      program[stream].on("data", (chunk: Buffer) => {
        announce(decoder.write(chunk));
        this.#pass(this.#cleaners[stream].push(chunk), stream);
      });
      void program.done.then(() => announce(decoder.end()));
    }
    this.done = program.done.then((end) => {
      for (const stream of STREAMS) this.#pass(this.#cleaners[stream].end(), stream);
      if (!end.leftProcesses || program.survivors !== "kept") this.log.close();
      else void program.gone.then(() => this.log.close());
      return end;
    });
  }

  get sawOtherEncoding(): boolean {
    return STREAMS.some((stream) => this.#cleaners[stream].sawOtherEncoding);
  }

  /** What has been printed but not passed on, since its line has not ended. */
  get unfinishedLines(): string {
    return STREAMS.map((stream) => this.#cleaners[stream].unfinishedLine)
      .filter(Boolean)
      .join("\n");
  }

  /** Passes the unfinished lines on. */
  flush(): void {
    for (const stream of STREAMS) this.#pass(this.#cleaners[stream].flush(), stream);
  }

  #pass(text: string, stream: StreamName): void {
    if (text) this.log.add(text);
    this.onOutput(text, stream);
  }
}
