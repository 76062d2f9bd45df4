import type { Paged } from "../../../contract/result.js";
import type { Place, ToolContext } from "../../../contract/tool.js";
import { onOneLine } from "../../../contract/wording.js";
import { isSecret } from "../../../host/secrets.js";
import { formatOf } from "../../../host/text/decode.js";
import { notTextError } from "../../../host/text/read-file.js";
import { sampleFile } from "../../../host/text/sample.js";
import { EVERY_FILE } from "../../../host/walk/glob.js";
import { leftOut } from "../../../host/walk/left-out.js";
import { eachFile } from "../../../host/walk/list-files.js";
import { scanTop, type TopScan } from "../../../host/walk/top-scan.js";
import { oneLineNote } from "../../files/read/numbering.js";
import { countLine, type FileCount } from "./entry-line.js";
import { FileSearch } from "./file-search.js";
import { type Match, MatchPage } from "./match-page.js";
import {
  documentsNote,
  doubtNote,
  ignoredNote,
  type News,
  newsIn,
  roomBeside,
  skippedNote,
  symlinkNote,
  withheldNote,
} from "./notes.js";
import { type PageRequest, takePage } from "./page.js";
import { compilePattern, type Pattern, type PatternOptions } from "./pattern.js";
import { openScope, type Scope } from "./scope.js";
import type { Target } from "./target.js";

export interface GrepRequest extends PatternOptions, PageRequest {
  output: "content" | "files" | "count";
  context: number;
  encoding?: string;
}

type Caller = Place & Pick<ToolContext, "mayRead" | "rules" | "signal" | "use">;

export type GrepResult = Paged &
  ({ matches: Match[] } | { paths: string[] } | { counts: FileCount[]; total: number; total_files: number });

export async function grep(
  target: Target,
  request: GrepRequest,
  caller: Caller,
): Promise<{ found: GrepResult; notes: string[] }> {
  if (request.encoding) (await import("../../../host/text/choose-format.js")).requireEncoding(request.encoding);
  const scope = openScope(target, caller);
  if (!scope.walk) await requireText(scope, request.encoding);
  const run = new Grep(scope, request, caller);
  const found = await run[request.output]();
  const [first] = "matches" in found ? found.matches : "paths" in found ? found.paths : found.counts;
  const foundNothing = first === undefined && request.offset === 0;
  const news = newsIn(caller.use(leftOut), scope);
  return { found, notes: [...run.notes(news, foundNothing), ...(foundNothing ? await run.whyNothing(news) : [])] };
}

async function requireText({ namedFile = "", absolute, display }: Scope, encoding?: string): Promise<void> {
  const path = absolute(namedFile);
  if (!(await formatOf(sampleFile(path), { path, encoding }))) throw notTextError(display(namedFile));
}

class Grep {
  readonly #pattern: Pattern;
  readonly #search: FileSearch;
  readonly #top: TopScan;
  readonly #withheld: string[] = [];
  readonly #otherNotes: string[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly request: GrepRequest,
    private readonly caller: Caller,
  ) {
    this.#pattern = compilePattern(request);
    this.#search = new FileSearch(scope, this.#pattern, caller.signal, request.encoding);
    this.#top = scope.walk ? scanTop(scope.walk) : { entries: [], isComplete: true, hasIgnoreRules: false };
    const hasRules = caller.rules().some(({ decision }) => decision !== "allow");
    // Named whether they match or not: otherwise the note itself would tell what is in them.
    for (const { path, type, isIgnored } of this.#top.entries) {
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
    if (withReturns) this.#otherNotes.push(oneLineNote(withReturns.path));
    return found;
  }

  async files(): Promise<GrepResult> {
    const files = await this.#candidates();
    const matching = await this.#firstMatching(files, this.request.offset + this.request.limit + 1);
    const [paths, end] = takePage(matching.map(this.scope.display), this.#pageRequest(), onOneLine);
    return { paths, ...end };
  }

  async count(): Promise<GrepResult> {
    const all: FileCount[] = [];
    const add = (file: string, printed: string) => all.push({ path: this.scope.display(file), count: Number(printed) });
    const uncounted = new Set(await this.#candidates());
    if (this.#pattern.encodingRisk === "none" && !this.scope.namedFile) {
      await this.#search.countInWalk((file, printed) => uncounted.delete(file) && add(file, printed));
    }
    await this.#search.searchIn([...uncounted], ["--count"], add);
    all.sort((a, b) => (a.path < b.path ? -1 : 1));
    const [counts, end] = takePage(all, this.#pageRequest(), countLine);
    return { counts, total: all.reduce((sum, { count }) => sum + count, 0), total_files: all.length, ...end };
  }

  notes(news: News, foundNothing = false): string[] {
    const { scope } = this;
    const doubtful = this.#pattern.namesLetters ? this.#search.doubtful : [];
    return [
      ...withheldNote(news(this.#withheld, "withheld"), scope),
      ...skippedNote(this.#search.skipped, scope, news),
      ...doubtNote(foundNothing ? doubtful : news(doubtful, "doubt"), scope),
      ...this.#otherNotes,
      ...symlinkNote(this.#top, scope, scope.glob === EVERY_FILE, news),
    ];
  }

  /** Reasons for an empty result, other than the text not being there. */
  async whyNothing(news: News): Promise<string[]> {
    const { pattern, literal } = this.request;
    const notes = [
      ...ignoredNote(this.#top, this.scope),
      ...documentsNote(news(this.#search.documents, "document"), this.scope),
    ];
    if (!(await this.#coversAnyFile())) notes.unshift("No file was searched: check path and include.");
    if (!literal && pattern.includes("\\|")) notes.push("\\| matches a bar. For either of two, write a|b.");
    return notes;
  }

  async #coversAnyFile(): Promise<boolean> {
    const { walk, glob, namedFile } = this.scope;
    if (!walk || namedFile) return true;
    let covers = this.#top.entries.some(
      ({ path, type, isIgnored }) => type === "file" && glob.matches(path) && !isIgnored(),
    );
    if (!covers) await eachFile(walk, glob, () => (covers = true), this.caller.signal);
    return covers;
  }

  async #candidates(): Promise<string[]> {
    return (await this.#search.candidates()).filter((file) => this.#allowOrWithhold(file)).sort();
  }

  async #firstMatching(files: string[], most: number): Promise<string[]> {
    const matching: string[] = [];
    await this.#search.searchIn(files, ["--count", "--max-count=1"], (file) => matching.push(file) < most, most);
    // A file whose name is not UTF-8 cannot be opened again, so the walk's word is taken for it.
    return [
      ...matching,
      ...this.#search.skipped.filter(({ matches, path }) => matches && path.includes("\uFFFD")).map(({ path }) => path),
    ].sort();
  }

  #allowOrWithhold(file: string): boolean {
    const allowed = this.#mayRead(file);
    if (!allowed) this.#withheld.push(file);
    return allowed;
  }

  #mayRead(file: string): boolean {
    // A walk yields no symlinks, but a named file may be one.
    return this.caller.mayRead(this.scope.absolute(file), { link: file === this.scope.namedFile });
  }

  #pageRequest(): PageRequest {
    return {
      ...this.request,
      budget: roomBeside(
        this.notes((files) => files),
        this.request.budget,
      ),
    };
  }
}
