import { createReadStream } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { isFile } from "../../../host/paths.js";
import type { Failure } from "./failure.js";
import { scriptFrames } from "./locate-source.js";
import type { Tally } from "./tally.js";

/** Names the file to which our reporters append a line of JSON for each event. */
export const REPORT_VARIABLE = "DEVTOOLS_TEST_REPORT";

export interface ReportEvent extends Failure {
  event: "file" | "start" | "stop" | "passed" | "skipped" | "failed" | "error" | "note" | "cut" | "end";
  /** A JavaScript stack, in place of `frames`. */
  stack?: string;
}

/** Reads a report while it is written, so that a hang or a crash loses nothing that came before it. */
export class ReportFile {
  #position = 0;
  #unfinished: Buffer = Buffer.alloc(0);

  constructor(
    private readonly file: string,
    private readonly tally: Tally,
  ) {}

  async readMore(): Promise<void> {
    if (!isFile(this.file)) return;
    for await (const chunk of createReadStream(this.file, { start: this.#position })) {
      this.#position += chunk.length;
      const bytes = Buffer.concat([this.#unfinished, chunk]);
      const end = bytes.lastIndexOf("\n") + 1;
      this.#unfinished = bytes.subarray(end);
      for (const line of bytes.toString("utf8", 0, end).split("\n")) if (line.trim()) this.#take(line);
    }
  }

  #take(line: string): void {
    try {
      this.#count(JSON.parse(line));
    } catch {
      this.tally.error({ name: "the report", message: "A line of the runner's report could not be read." });
    }
  }

  #count(report: ReportEvent): void {
    const { tally } = this;
    const { event, name } = report;
    if (report.file) tally.reach(report.file);
    if (event !== "start") tally.running.delete(name);
    if (event === "start") tally.start(name);
    else if (event === "passed" || event === "skipped") tally[event]++;
    else if (event === "failed") tally.fail(asFailure(report));
    else if (event === "error") tally.error(asFailure(report));
    else if (event === "note") tally.note(report.message);
    else if (event === "cut") tally.cutShort = true;
    else if (event === "end") tally.finished = true;
  }
}

function asFailure({ stack, frames = [], ...report }: ReportEvent): Failure {
  return {
    ...report,
    message: stripVTControlCharacters(report.message ?? ""),
    frames: [...frames, ...scriptFrames(stripVTControlCharacters(stack ?? ""))],
  };
}
