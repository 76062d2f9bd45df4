import { posix } from "node:path";
import type { Draft } from "../../../changes/draft.js";
import { ToolError } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { count, shorten, someOf } from "../../../contract/wording.js";
import { digest } from "../../../host/digest.js";
import { isDirectory } from "../../../host/paths.js";
import type { Language, Refactored } from "../languages/backend.js";
import { languagesOf } from "../languages/index.js";
import { type Location, locationOf } from "../languages/sources.js";
import { Finder } from "./finder.js";
import { pickOne, type Reference, type SymbolQuery } from "./pick.js";
import { droppedFromHead, type Restructuring, restructure } from "./restructure.js";

const MAX_LEFTOVERS = 1000;
const MAX_LINE = 160;

export interface RenameSummary {
  from: string;
  to: string;
  places: { path: string; count: number }[];
}

/** Stages a change that starts from one file in a draft. */
export class Refactoring {
  readonly #at: Location;

  constructor(
    path: string,
    private readonly draft: Draft,
    private readonly context: ToolContext,
  ) {
    this.#at = locationOf(path, context);
  }

  async rename(query: SymbolQuery, newName: string): Promise<{ renamed: RenameSummary; leftovers: Reference[] }> {
    const otherwise = "Find the uses with code_symbols, and change them with search_and_replace.";
    const rename = await this.#require("rename", "rename", otherwise);
    const renamed = await rename({ ...this.#at, ...query, newName }, this.context.signal);
    await this.#stage(renamed);
    const { oldName, rewrites } = renamed;
    const kept = rewrites.flatMap(({ splices }) => splices).find(({ text }) => text !== newName)?.text;
    if (kept)
      this.draft.warnings.push(`Where ${oldName} was shorthand for two things, the other keeps its name: ${kept}.`);
    const places = rewrites.map(({ path, splices }) => ({ path: this.context.display(path), count: splices.length }));
    return { renamed: { from: oldName, to: newName, places }, leftovers: this.#shown(renamed.leftovers ?? []) };
  }

  async move(given: string): Promise<void> {
    const moveFile = await this.#require("moveFile", "move_file", "Move it with file_move.");
    const to = locationOf(given, this.context).path;
    const destination = given.endsWith("/") || isDirectory(to) ? posix.join(to, posix.basename(this.#at.path)) : to;
    await this.#stage(await moveFile({ ...this.#at, destination }, this.context.signal));
    this.draft.move(this.#at.path, destination);
  }

  async organizeImports(): Promise<void> {
    const otherwise = "Run the language's own formatter with shell_exec.";
    const organize = await this.#require("organizeImports", "organize_imports", otherwise);
    await this.#stage(await organize(this.#at, this.context.signal));
  }

  async restructure(action: Restructuring, query: SymbolQuery, code: string): Promise<void> {
    const { draft, context } = this;
    const { path } = this.#at;
    const { text } = await draft.text(path);
    const { definitions, error } = await new Finder(path, context).parse(text);
    if (error) {
      const message = `${context.display(path)}:${error.line} does not parse, so it is unclear where a symbol ends. ${error.message} Nothing was changed.`;
      throw new ToolError("parse_error", message, "Change the file with file_edit.");
    }
    const definition = pickOne(query, definitions, path, context);
    await draft.splice(path, [restructure(action, text, definition, code)]);
    const dropped = action === "replace" ? droppedFromHead(text, definition, code) : [];
    if (dropped.length > 0) draft.warnings.push(`The old definition had ${dropped.join(", ")}; the new one does not.`);
  }

  #shown(leftovers: Reference[]): Reference[] {
    const { context, draft } = this;
    const readable = leftovers.filter(({ path }) => context.mayRead(path));
    const shown = readable.slice(0, MAX_LEFTOVERS);
    const rest = leftovers.length - shown.length;
    if (rest > 0)
      draft.warnings.push(`${count(rest, "more leftover")}: too many to list, or in files that may not be read.`);
    return shown.map(({ path, line, text }) => ({
      path: context.display(path),
      line,
      text: shorten(text.trim(), MAX_LINE),
    }));
  }

  async #require<Ability extends keyof Language>(ability: Ability, action: string, otherwise: string) {
    const { path } = this.#at;
    await this.draft.text(path);
    const languages = languagesOf(this.context);
    const able = (await languages.for(path))[ability];
    if (able) return able;
    const name = this.context.display(path);
    if (ability !== "rename") {
      throw new ToolError(
        "unsupported",
        `${action} works on TypeScript and JavaScript, and ${name} is neither.`,
        otherwise,
      );
    }
    const advice = await languages.adviceFor(path);
    const hint = advice ? `${otherwise} Or ask the user to ${advice}.` : otherwise;
    throw new ToolError("unsupported", `rename needs a language server for ${name}.`, hint);
  }

  async #stage({ rewrites, unreached }: Refactored): Promise<void> {
    const names = someOf(unreached.map(this.context.display));
    if (names) this.draft.warnings.push(`Not updated, though the old name occurs there: ${names}.`);
    for (const { path, basis, splices } of rewrites) {
      if (digest((await this.draft.text(path)).text) !== basis) {
        const message = `${this.context.display(path)} changed while the edit was planned. Nothing was changed.`;
        throw new ToolError("conflict", message, "Send the call again.");
      }
      await this.draft.splice(path, splices, { exact: true });
    }
  }
}
