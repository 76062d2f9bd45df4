import { isUtf8 } from "node:buffer";
import { statSync } from "node:fs";
import path from "node:path";
import { systemCode, ToolError } from "../../../contract/errors.js";
import { MAX_FILE_BYTES, MEGABYTE } from "../../../contract/limits.js";
import { decodeAs, formatOf, mayHideLetters, type TextFormat } from "../../../host/text/decode.js";
import { sampleFile } from "../../../host/text/sample.js";
import { yieldToEventLoop } from "../../../host/waiting.js";
import { ripgrep, type Skipped } from "../../../host/walk/ripgrep.js";
import { isSourceOrDocs } from "../semantic/roles.js";
import type { Pattern } from "./pattern.js";
import type { Scope } from "./scope.js";

/** Finds the files that are not UTF-8: a lead byte that nothing continues, or a continuation with no lead. */
const NOT_UTF8 = String.raw`(?-u)[\xC2-\xF4](?:[^\x80-\xBF]|$)|(?:^|[\x00-\x7F])[\x80-\xBF]|[\xC0\xC1\xF5-\xFF]`;
/** ripgrep drops a file at its first NUL and says nothing. This lists the file there instead, to be judged by us. */
const OR_HOLDS_NUL = ["--text", String.raw`--regexp=\x00`];
const DOCUMENT = /\.(pdf|docx|xlsx)$/i;

/** Within the shortest limit that a platform puts on a command line. */
const BATCH_CHARACTERS = 12_000;
const BATCH_BYTES = 16 * MEGABYTE;

/** Takes what ripgrep printed after a file's name. Returning false ends the search. */
export type TakeLine = (file: string, printed: string) => unknown;

/** Files that ripgrep can decode alike, or one file that we have decoded for it. */
interface Batch {
  label?: string;
  files: string[];
  stdin?: string;
}

/**
 * One pattern in one scope, in two steps. A walk on all cores finds the files that may match; then as many of them as
 * the page needs are searched in order, each in its own encoding.
 */
export class FileSearch {
  readonly skipped: Skipped[] = [];
  /** Binary files whose text only file_read can show. */
  readonly documents: string[] = [];
  /** Files that were searched in an encoding that may not be theirs. */
  readonly doubtful: string[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly pattern: Pattern,
    private readonly signal: AbortSignal,
    private readonly encoding?: string,
  ) {}

  /** The files that may match, in no order. */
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
      await add([...flags, ...OR_HOLDS_NUL]);
      await add([`--regexp=${NOT_UTF8}`]);
    };
    if (encodingRisk === "none") await add([...flags, ...OR_HOLDS_NUL]);
    else if (encodingRisk === "letters") await addByDecoding();
    else {
      await add([...looseFlags, ...OR_HOLDS_NUL]).catch((error) => {
        if (error instanceof ToolError && error.code === "invalid_arguments") return addByDecoding();
        throw error;
      });
    }
    return [...files];
  }

  /** The matching lines of each file that holds no NUL, in one step. Right only for a pattern with no `encodingRisk`. */
  async countInWalk(take: TakeLine): Promise<void> {
    const takeWanted: TakeLine = (file, printed) => this.#wanted(file) && take(file, printed);
    await this.#walk(["--count", "--with-filename", ...this.pattern.flags], "\n", byFile(takeWanted));
  }

  /** Searches the files in their order. `expected` is how many of them should be enough. */
  async searchIn(files: string[], flags: string[], take: TakeLine, expected = Infinity): Promise<void> {
    let going = true;
    const garbled: string[] = [];
    for await (const batch of this.#batches(files, expected, garbled)) {
      await this.#run(batch, flags, (file, printed) => (going = take(file, printed) !== false));
      if (!going) break;
    }
    for (const file of garbled) {
      await this.#run({ files: [file] }, ["--count", "--max-count=1"], () =>
        this.skipped.push({ path: file, reason: "binary, but it matches", matches: true }),
      );
    }
  }

  async #run({ label, files, stdin }: Batch, flags: string[], take: TakeLine): Promise<void> {
    const decoding = label && label !== "utf-8" ? [`--encoding=${label}`] : [];
    const all = ["--threads=1", "--text", "--with-filename", ...decoding, ...flags, ...this.pattern.flags];
    const onRecord = byFile((file, printed) => take(stdin === undefined ? file : (files[0] ?? ""), printed));
    const run = { flags: all, folder: this.scope.folder, files, stdin, signal: this.signal };
    this.skipped.push(...(await ripgrep({ ...run, separator: "\n", onRecord })));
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

  /** Runs of files that share an encoding. Binary files that may be damaged text go to `garbled`. */
  async *#batches(files: string[], mostFiles: number, garbled: string[]): AsyncGenerator<Batch> {
    let batch = { label: "" as string | undefined, files: [] as string[], characters: 0, bytes: 0 };
    for (const file of files) {
      await yieldToEventLoop(this.signal);
      const { format, bytes } = (await this.#inspect(file)) ?? {};
      if (!bytes) continue;
      if (!format) {
        if (DOCUMENT.test(file)) this.documents.push(file);
        else if (isUtf8(bytes) || isSourceOrDocs(file)) garbled.push(file);
        continue;
      }
      if (mayHideLetters(format, this.pattern.source)) this.doubtful.push(file);
      const label = ripgrepLabel(format.encoding);
      const full = batch.files.length >= mostFiles || batch.characters > BATCH_CHARACTERS || batch.bytes > BATCH_BYTES;
      if (full || label !== batch.label) {
        if (batch.files.length > 0) yield batch;
        batch = { label, files: [], characters: 0, bytes: 0 };
      }
      if (label) {
        batch.files.push(file);
        batch.characters += file.length + 3;
        batch.bytes += bytes.length;
      } else if (statSync(this.scope.absolute(file)).size > MAX_FILE_BYTES) {
        this.skipped.push({ path: file, reason: `too large to search in ${format.encoding}` });
      } else yield { files: [file], stdin: await decodeAs(bytes.subarray(format.bomBytes), format.encoding) };
    }
    if (batch.files.length > 0) yield batch;
  }

  async #inspect(file: string): Promise<{ format?: TextFormat; bytes: Buffer } | undefined> {
    try {
      const absolute = path.join(this.scope.folder, file);
      const named = file === this.scope.namedFile ? { encoding: this.encoding } : { fallback: this.encoding };
      const bytes = sampleFile(absolute, { evenBinary: this.encoding !== undefined });
      return { bytes, format: await formatOf(bytes, { path: absolute, ...named }) };
    } catch (error) {
      if (error instanceof ToolError || !systemCode(error)) throw error;
      if (!file.includes("\uFFFD")) this.skipped.push({ path: file, reason: "cannot be read" });
      else
        this.skipped.push({
          path: file,
          reason: "its name is not UTF-8",
          matches: this.pattern.encodingRisk === "none",
        });
    }
  }
}

/** ripgrep knows the web's encodings, as TextDecoder does; cp437 and UTF-32 are not among them. */
function ripgrepLabel(encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding).encoding;
  } catch {
    return undefined;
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
