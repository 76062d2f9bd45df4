import { PassThrough } from "node:stream";
import { ToolError } from "../../contract/errors.js";
import { inProcess } from "../process/worker-process.js";
import type { WorkerHost } from "../worker-host.js";
import type { FromTerminal, Screen } from "./messages.js";

/** A terminal for one program: what it prints, its screen and its keyboard. */
export class Terminal {
  /** Every byte that is printed, and the echo of what is typed. */
  readonly output = new PassThrough();
  /** The path by which a program opens it. */
  readonly device: Promise<string>;
  /** Bytes that were typed, and for which the program has had no room yet. */
  waitingInput = 0;
  readonly #host: WorkerHost;
  readonly #looks: ((screen: Screen) => void)[] = [];
  #screen: Screen = { text: "", fullScreen: false, applicationKeys: false };
  #held = true;
  #gone = false;

  constructor() {
    let opened!: (device: string) => void;
    let failed!: (reason: string) => void;
    this.device = new Promise((resolve, reject) => {
      opened = resolve;
      failed = (reason) =>
        reject(new ToolError("unavailable", `No terminal could be opened: ${reason}.`, "Leave out tty."));
    });
    this.#host = inProcess<FromTerminal>(new URL("./terminal.worker.js", import.meta.url), {
      message: (message) => {
        if (message.type === "ready") opened(message.device);
        else if (message.type === "failed") failed(message.reason.split("\n", 1).join().replace(/\.$/, ""));
        else if (message.type === "taken") this.waitingInput -= message.count;
        else if (message.type === "screen") this.#saw(message.screen);
        else if (!this.#gone) this.output.write(message.bytes);
      },
      lost: (reason) => {
        failed(`its process ${reason}`);
        this.#gone = true;
        while (this.#looks.length > 0) this.#saw(this.#screen);
        this.output.end();
      },
    });
  }

  type(input: string | Uint8Array): void {
    const bytes = Buffer.from(input);
    this.waitingInput += bytes.length;
    this.#host.send({ type: "input", bytes });
  }

  /** The screen, once `output` has had all that was printed so far. After `close` it is the last one. */
  async look(): Promise<Screen> {
    if (this.#gone) return this.#screen;
    this.#host.hold(true);
    this.#host.send({ type: "look" });
    return new Promise((resolve) => this.#looks.push(resolve));
  }

  /** Lets this process exit while the terminal is open. */
  unref(): void {
    this.#held = false;
    this.#host.hold(this.#looks.length > 0);
  }

  async close(): Promise<void> {
    await this.#host.end();
  }

  #saw(screen: Screen): void {
    this.#screen = screen;
    this.#looks.shift()?.(screen);
    if (!this.#gone) this.#host.hold(this.#held || this.#looks.length > 0);
  }
}
