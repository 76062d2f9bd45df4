import { posix } from "node:path";
import type { Draft } from "../../../changes/draft.js";
import { ToolError } from "../../../contract/errors.js";
import type { ToolContext } from "../../../contract/tool.js";
import { someOf } from "../../../contract/wording.js";
import { digest } from "../../../host/digest.js";
import { isDirectory } from "../../../host/paths.js";
import type { Language, Refactored } from "../languages/backend.js";
import { languagesOf } from "../languages/index.js";
import { type Location, locationOf } from "../languages/sources.js";
import { Finder } from "./finder.js";
import { pickOne, type SymbolQuery } from "./pick.js";
import { droppedFromHead, type Restructuring, restructure } from "./restructure.js";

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

  async rename(query: SymbolQuery, newName: string): Promise<RenameSummary> {
    const otherwise = "Find the uses with code_symbols, and change them with search_and_replace.";
    const rename = await this.#require("rename", "rename", otherwise);
    const renamed = await rename({ ...this.#at, ...query, newName }, this.context.signal);
    await this.#stage(renamed);
    const { oldName, rewrites } = renamed;
    const kept = rewrites.flatMap(({ splices }) => splices).find(({ text }) => text !== newName)?.text;
    if (kept)
      this.draft.warnings.push(`Where ${oldName} was shorthand for two things, the other keeps its name: ${kept}.`);
    const places = rewrites.map(({ path, splices }) => ({ path: this.context.display(path), count: splices.length }));
    return { from: oldName, to: newName, places };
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

  async #require<Ability extends keyof Language>(ability: Ability, action: string, otherwise: string) {
    const { path } = this.#at;
    await this.draft.text(path);
    const able = (await languagesOf(this.context).for(path))[ability];
    if (able) return able;
    const message = `${action} works on TypeScript and JavaScript, and ${this.context.display(path)} is neither.`;
    throw new ToolError("unsupported", message, otherwise);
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
