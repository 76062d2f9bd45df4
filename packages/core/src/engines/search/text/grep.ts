import type { Paged } from "../../../contract/result.js";
import type { Place, ToolContext } from "../../../contract/tool.js";
import { onOneLine } from "../../../contract/wording.js";
import { isSecret } from "../../../host/secrets.js";
import { notTextError } from "../../../host/text/read-file.js";
import { sampleFile } from "../../../host/text/sample.js";
import { EVERY_FILE } from "../../../host/walk/glob.js";
import { eachFile } from "../../../host/walk/list-files.js";
import { oneLineNote } from "../../files/read/numbering.js";
import { countLine, type FileCount } from "./entry-line.js";
import { FileSearch } from "./file-search.js";
import { type Match, MatchPage } from "./match-page.js";
import { ignoredNote, roomBeside, skippedNote, symlinkNote, withheldNote } from "./notes.js";
import { type PageRequest, takePage } from "./page.js";
import { compilePattern, type Pattern, type PatternOptions } from "./pattern.js";
import { openScope, type Scope } from "./scope.js";
import { type Survey, survey } from "./survey.js";
import type { Target } from "./target.js";
import { findUnmarkedUtf16, type UnmarkedUtf16 } from "./unmarked-utf16.js";

export interface GrepRequest extends PatternOptions, PageRequest {
  output: "content" | "files" | "count";
  context: number;
}

type Caller = Place & Pick<ToolContext, "mayRead" | "rules" | "signal">;

export type GrepResult = Paged &
  ({ matches: Match[] } | { paths: string[] } | { counts: FileCount[]; total: number; total_files: number });

export async function grep(
  target: Target,
  request: GrepRequest,
  caller: Caller,
): Promise<{ found: GrepResult; notes: string[] }> {
  const run = new Grep(openScope(target, caller), request, caller);
  const found = await run[request.output]();
  const [first] = "matches" in found ? found.matches : "paths" in found ? found.paths : found.counts;
  const foundNothing = first === undefined && request.offset === 0;
  return { found, notes: [...run.notes(), ...(foundNothing ? await run.whyNothing() : [])] };
}

class Grep {
  readonly #pattern: Pattern;
  readonly #search: FileSearch;
  readonly #survey: Survey;
  readonly #withheld: string[] = [];
  readonly #oddities: string[] = [];
  #utf16: UnmarkedUtf16 = { files: [], isComplete: true };

  constructor(
    private readonly scope: Scope,
    private readonly request: GrepRequest,
    private readonly caller: Caller,
  ) {
    this.#pattern = compilePattern(request);
    this.#search = new FileSearch(scope, this.#pattern, caller.signal);
    this.#survey = scope.walk ? survey(scope.walk) : { entries: [], isWhole: true, isRuled: false };
    if (!scope.walk) this.#requireText();
    const hasRules = caller.rules().some(({ decision }) => decision !== "allow");
    // Named whether they match or not: otherwise the note itself would tell what is in them.
    for (const { path, type, isIgnored } of this.#survey.entries) {
      const suspect = type === "file" && (hasRules || isSecret(path)) && scope.glob.matches(path);
      if (suspect && !this.#mayRead(path) && !isIgnored()) this.#withheld.push(path);
    }
  }

  async content(): Promise<GrepResult> {
    const { context, offset, limit } = this.request;
    const files = await this.#candidates();
    const page = new MatchPage(this.#pageRequest(), context, this.#pattern.spansLines);
    const add = (file: string, printed: string) => page.add(this.scope.display(file), printed);
    await this.#search.searchIn(files, MatchPage.flags(context), add, offset + limit + 1);
    const found = page.finish();
    const withReturns = found.matches.find(({ line, text }) => line === 1 && text.includes("\r"));
    if (withReturns) this.#oddities.push(oneLineNote(withReturns.path));
    return found;
  }

  async files(): Promise<GrepResult> {
    const files = await this.#candidates();
    const certain = this.#pattern.encodingRisk === "none" && !this.scope.namedFile && this.#utf16.files.length === 0;
    const matching = certain ? files : await this.#firstMatching(files, this.request.offset + this.request.limit + 1);
    const [paths, end] = takePage(matching.map(this.scope.display), this.#pageRequest(), onOneLine);
    return { paths, ...end };
  }

  async count(): Promise<GrepResult> {
    const all: FileCount[] = [];
    const add = (file: string, printed: string) => all.push({ path: this.scope.display(file), count: Number(printed) });
    if (this.#pattern.encodingRisk === "none" && !this.scope.namedFile) {
      const walk = this.#search.countInWalk((file, printed) => this.#admit(file) && add(file, printed));
      const [, utf16] = await Promise.all([walk, this.#unmarkedUtf16()]);
      await this.#search.searchIn(utf16, ["--count"], add);
    } else {
      await this.#search.searchIn(await this.#candidates(), ["--count"], add);
    }
    all.sort((a, b) => (a.path < b.path ? -1 : 1));
    const [counts, end] = takePage(all, this.#pageRequest(), countLine);
    return { counts, total: all.reduce((sum, { count }) => sum + count, 0), total_files: all.length, ...end };
  }

  notes(): string[] {
    const { scope } = this;
    return [
      ...withheldNote(this.#withheld, scope),
      ...skippedNote(this.#search.skipped, scope),
      ...this.#oddities,
      ...symlinkNote(this.#survey, scope, scope.glob === EVERY_FILE),
    ];
  }

  /** What else than the absence of the text could explain an empty result. */
  async whyNothing(): Promise<string[]> {
    const { pattern, literal } = this.request;
    const notes = ignoredNote(this.#survey, this.scope);
    if (!(await this.#coversAnyFile())) notes.unshift("No file was searched: check path and include.");
    if (!this.#utf16.isComplete && this.#utf16.files.length > 0) {
      notes.push("This folder has UTF-16 with no BOM, which is searched only near its top. Name a subfolder as path.");
    }
    if (!literal && pattern.includes("\\|")) notes.push("\\| matches a bar. For either of two, write a|b.");
    return notes;
  }

  async #coversAnyFile(): Promise<boolean> {
    const { walk, glob, namedFile } = this.scope;
    if (!walk || namedFile) return true;
    let covers = this.#survey.entries.some(
      ({ path, type, isIgnored }) => type === "file" && glob.matches(path) && !isIgnored(),
    );
    if (!covers) await eachFile(walk, glob, () => (covers = true), this.caller.signal);
    return covers;
  }

  async #candidates(): Promise<string[]> {
    const [walked, utf16] = await Promise.all([this.#search.candidates(), this.#unmarkedUtf16()]);
    const files = walked.filter((file) => this.#admit(file));
    return utf16.length > 0 ? [...new Set([...files, ...utf16])].sort() : files;
  }

  async #unmarkedUtf16(): Promise<string[]> {
    // Lets ripgrep start first.
    await new Promise(setImmediate);
    this.#utf16 = findUnmarkedUtf16(this.#survey, this.scope);
    return this.#utf16.files.filter((file) => this.#admit(file));
  }

  async #firstMatching(files: string[], most: number): Promise<string[]> {
    const matching: string[] = [];
    await this.#search.searchIn(files, ["--count", "--max-count=1"], (file) => matching.push(file) < most, most);
    return matching;
  }

  #admit(file: string): boolean {
    const allowed = this.#mayRead(file);
    if (!allowed) this.#withheld.push(file);
    return allowed;
  }

  #mayRead(file: string): boolean {
    // A walk yields no symlinks, but a named file may be one.
    return this.caller.mayRead(this.scope.absolute(file), { link: file === this.scope.namedFile });
  }

  #pageRequest(): PageRequest {
    return { ...this.request, budget: roomBeside(this.notes(), this.request.budget) };
  }

  #requireText(): void {
    const { namedFile = "", absolute, display } = this.scope;
    const { bytes, format } = sampleFile(absolute(namedFile));
    if (!format) throw notTextError(display(namedFile), bytes);
  }
}
