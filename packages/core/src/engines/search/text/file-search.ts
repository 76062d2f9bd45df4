import path from "node:path";
import { systemCode, ToolError } from "../../../contract/errors.js";
import { MEGABYTE } from "../../../contract/limits.js";
import { sampleFile } from "../../../host/text/sample.js";
import { ripgrep, type Skipped } from "../../../host/walk/ripgrep.js";
import type { Pattern } from "./pattern.js";
import type { Scope } from "./scope.js";

/** Finds the files that are not UTF-8: a lead byte that nothing continues, or a continuation with no lead. */
const NOT_UTF8 = String.raw`(?-u)[\xC2-\xF4](?:[^\x80-\xBF]|$)|(?:^|[\x00-\x7F])[\x80-\xBF]|[\xC0\xC1\xF5-\xFF]`;

/** Within the shortest limit that a platform puts on a command line. */
const BATCH_CHARACTERS = 12_000;
const BATCH_BYTES = 16 * MEGABYTE;

/** Takes what ripgrep printed after a file's name. Returning false ends the search. */
export type TakeLine = (file: string, printed: string) => unknown;

/**
 * One pattern in one scope, in two steps. A walk on all cores finds the files that may match; then as many of them as
 * the page needs are searched in order, each in its own encoding.
 */
export class FileSearch {
  readonly skipped: Skipped[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly pattern: Pattern,
    private readonly signal: AbortSignal,
  ) {}

  /** The files that may match, in no order. If the pattern has an `encodingRisk`, a few may turn out not to. */
  async candidates(): Promise<string[]> {
    const { flags, looseFlags, encodingRisk } = this.pattern;
    const files = new Set(this.scope.namedFile ? [this.scope.namedFile] : []);
    const add = (flags: string[]) =>
      this.#walk(
        ["--files-with-matches", ...flags],
        "\0",
        (record) => this.#wanted(record.slice(2)) && files.add(record.slice(2)),
      );
    const addByDecoding = async () => {
      await add(flags);
      await add([`--regexp=${NOT_UTF8}`]);
    };
    if (encodingRisk === "none") await add(flags);
    else if (encodingRisk === "letters") await addByDecoding();
    else {
      await add(looseFlags).catch((error) => {
        if (error instanceof ToolError && error.code === "invalid_arguments") return addByDecoding();
        throw error;
      });
    }
    return [...files];
  }

  /** The matching lines of each file, in one step. Right only for a pattern with no `encodingRisk`. */
  async countInWalk(take: TakeLine): Promise<void> {
    const takeWanted: TakeLine = (file, printed) => this.#wanted(file) && take(file, printed);
    await this.#walk(["--count", "--with-filename", ...this.pattern.flags], "\n", byFile(takeWanted));
  }

  /** Searches the files in their order. `expected` is how many of them should be enough. */
  async searchIn(files: string[], flags: string[], take: TakeLine, expected = Infinity): Promise<void> {
    let going = true;
    const onRecord = byFile((file, printed) => (going = take(file, printed) !== false));
    for (const batch of this.#batches(files, expected)) {
      const decoding = batch.encoding === "utf-8" ? [] : [`--encoding=${batch.encoding}`];
      const all = ["--threads=1", "--text", "--with-filename", ...decoding, ...flags, ...this.pattern.flags];
      const run = { flags: all, folder: this.scope.folder, files: batch.files, signal: this.signal };
      this.skipped.push(...(await ripgrep({ ...run, separator: "\n", onRecord })));
      if (!going) return;
    }
  }

  #wanted(file: string): boolean {
    return file !== this.scope.namedFile && this.scope.glob.matches(file);
  }

  async #walk(flags: string[], separator: "\0" | "\n", take: (record: string) => unknown): Promise<void> {
    const { walk, glob, folder } = this.scope;
    if (!walk) return;
    const run = { flags: [...walk.flags, ...glob.flags, ...flags], folder, signal: this.signal, separator };
    this.skipped.push(...(await ripgrep({ ...run, onRecord: (record) => void take(record) })));
  }

  /** Runs of files that share an encoding. */
  *#batches(files: string[], mostFiles: number): Generator<{ encoding: string; files: string[] }> {
    let batch = { encoding: "", files: [] as string[], characters: 0, bytes: 0 };
    for (const file of files) {
      const { encoding, size = 0 } = this.#inspect(file) ?? {};
      if (!encoding) continue;
      const full = batch.files.length >= mostFiles || batch.characters > BATCH_CHARACTERS || batch.bytes > BATCH_BYTES;
      if (full || encoding !== batch.encoding) {
        if (batch.files.length > 0) yield batch;
        batch = { encoding, files: [], characters: 0, bytes: 0 };
      }
      batch.files.push(file);
      batch.characters += file.length + 3;
      batch.bytes += size;
    }
    if (batch.files.length > 0) yield batch;
  }

  #inspect(file: string): { encoding: string; size: number } | undefined {
    try {
      const { format, bytes } = sampleFile(path.join(this.scope.folder, file));
      if (format) return { encoding: format.encoding, size: bytes.length };
      this.skipped.push({ path: file, reason: "binary" });
    } catch (error) {
      if (!systemCode(error)) throw error;
      this.skipped.push({ path: file, reason: file.includes("\uFFFD") ? "its name is not UTF-8" : "cannot be read" });
    }
  }
}

/** Splits `./file␀rest` lines. A line with no NUL is the first part of a name that holds a line break. */
function byFile(take: TakeLine): (line: string) => unknown {
  let nameSoFar = "";
  return (line) => {
    const end = line.indexOf("\0");
    if (end < 0) {
      nameSoFar += `${line}\n`;
      return true;
    }
    const file = (nameSoFar + line.slice(0, end)).slice(2);
    nameSoFar = "";
    return take(file, line.slice(end + 1));
  };
}
