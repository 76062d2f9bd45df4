import type { Service } from "../../contract/tool.js";
import type { ProgramEnd } from "../../host/process/running-program.js";
import type { CommandLog } from "./command-log.js";

const ENDED_KEPT = 20;

interface Listed {
  readonly log: CommandLog;
  readonly unfinishedLines: string;
  readonly done: Promise<ProgramEnd>;
}

export interface ListedCommand {
  id: string;
  /** As shell text. */
  title: string;
  tool: string;
  /** In milliseconds since 1970. */
  started: number;
  end?: ProgramEnd;
  command: Listed;
}

/** The commands that a registry is running, for its console. Those that have ended are kept only while one is open. */
export class CommandList {
  #commands: ListedCommand[] = [];
  #count = 0;
  #keepsEnded = false;

  add(command: Listed, title: string, tool: string): void {
    const started = Date.now();
    const listed: ListedCommand = { id: `${started.toString(36)}-${++this.#count}`, title, tool, started, command };
    this.#commands.unshift(listed);
    const forget = (end?: ProgramEnd) => {
      listed.end = end ?? { ended: "stopped", exitCode: null, signal: null, leftProcesses: false };
      this.keepEnded(this.#keepsEnded);
    };
    command.done.then(forget, () => forget());
  }

  keepEnded(keeps: boolean): void {
    this.#keepsEnded = keeps;
    let room = keeps ? ENDED_KEPT : 0;
    this.#commands = this.#commands.filter(({ end }) => !end || room-- > 0);
  }

  /** Newest first. */
  all(): readonly ListedCommand[] {
    return this.#commands;
  }
}

export const COMMAND_LIST: Service<CommandList> = { scope: "registry", create: () => new CommandList() };
