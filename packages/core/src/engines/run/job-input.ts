import type { RunEffect } from "../../contract/effects.js";
import { ToolError } from "../../contract/errors.js";
import { MAX_REQUEST_BYTES } from "../../contract/limits.js";
import { formatBytes } from "../../contract/wording.js";
import type { RunningProgram } from "../../host/process/running-program.js";
import { foreignShell } from "../../host/process/shell.js";
import { bytesOfKey } from "./keys.js";
import { readTyping } from "./typed-lines.js";

const CTRL_C = "\x03";
const CTRL_D = "\x04";
const PIPE_SIGNAL = new RegExp(`^${CTRL_C}$|${CTRL_D}$`);

export interface Input {
  text?: string;
  keys?: string[];
}

/** Sends a job what the caller types, through its terminal or its pipe. */
export class JobInput {
  #unfinished = "";

  constructor(
    private readonly id: string,
    private readonly title: string,
    private readonly program: RunningProgram,
  ) {}

  /** What the gate has to judge before `send`. */
  effectOf(input: Input): RunEffect {
    const stdin = this.program.terminal
      ? readTyping(this.#unfinished, keystrokes(input)).input
      : this.#forPipe(input).replace(PIPE_SIGNAL, "");
    const shell = stdin && foreignShell();
    return { kind: "run", command: this.title, stdin, started: true, ...(shell && { shell }) };
  }

  send(input: Input, applicationKeys = false): void {
    const { program } = this;
    const { terminal } = program;
    const text = terminal ? keystrokes(input, applicationKeys) : this.#forPipe(input);
    if (text !== CTRL_C && (terminal?.waitingInput ?? program.input?.writableLength ?? 0) > MAX_REQUEST_BYTES) {
      const message = `Job ${this.id} has over ${formatBytes(MAX_REQUEST_BYTES)} of input waiting. Nothing was sent.`;
      throw new ToolError("busy", message, "Wait until it has read that.");
    }
    if (terminal) {
      this.#unfinished = readTyping(this.#unfinished, text).unfinished;
      terminal.type(text);
    } else if (text === CTRL_C) program.interrupt();
    else if (!program.input) {
      const hint = "To send input, start the command with background: true and without stdin.";
      throw new ToolError("conflict", `The standard input of job ${this.id} is closed. Nothing was sent.`, hint);
    } else if (text.endsWith(CTRL_D)) program.input.end(text.slice(0, -1));
    else program.input.write(text.endsWith("\n") ? text : `${text}\n`);
  }

  /** A pipe takes whole lines, Ctrl-C alone as an interrupt, and Ctrl-D at the end to close it. */
  #forPipe({ text = "", keys = [] }: Input): string {
    const pressed = keys.map((key) => bytesOfKey(key).replace("\r", "\n")).join("");
    const isInterrupt = pressed === CTRL_C && text === "";
    if (isInterrupt || ["", CTRL_D].includes(pressed.replace(/^\n+/, ""))) return text + pressed;
    const message = `Job ${this.id} has no terminal, so its keys are Enter, C-d at the end and C-c alone. Nothing was sent.`;
    throw new ToolError("unsupported", message, "Start the command again with tty: true.");
  }
}

/** Text alone is a line, and gets its Enter unless it ends in a control key. With keys it is typed as it is. */
function keystrokes({ text = "", keys = [] }: Input, applicationKeys = false): string {
  const typed = text.replace(/\r?\n/g, "\r");
  if (keys.length > 0) return typed + keys.map((key) => bytesOfKey(key, applicationKeys)).join("");
  return /\p{Cc}$/u.test(typed) ? typed : `${typed}\r`;
}
