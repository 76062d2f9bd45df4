import { posix } from "node:path";
import type { Draft } from "../../../changes/draft.js";
import { ToolError } from "../../../contract/errors.js";
import type { Place } from "../../../contract/tool.js";
import { someOf } from "../../../contract/wording.js";
import { digest } from "../../../host/digest.js";
import { isDirectory } from "../../../host/paths.js";
import { Lines } from "../../../host/text/lines.js";
import type { Analysers } from "../check/analysers.js";
import { isScript } from "../languages/tree-sitter/languages.js";
import type { Refactored } from "../languages/typescript/rewrites.js";
import type { Finder } from "./finder.js";
import { pickOne, type SymbolQuery } from "./pick.js";
import { droppedFromHead, type Restructuring, restructure } from "./restructure.js";

interface Setting {
  typescript: Analysers["typescript"];
  root: string;
  cwd: string;
  place: Place;
  signal: AbortSignal;
}

export interface RenameSummary {
  from: string;
  to: string;
  places: { path: string; count: number }[];
}

/** Stages a change that starts from one file in a draft. */
export class Refactoring {
  constructor(
    private readonly path: string,
    private readonly draft: Draft,
    private readonly setting: Setting,
  ) {}

  async rename(query: SymbolQuery, newName: string): Promise<RenameSummary> {
    const { typescript, signal, place } = this.setting;
    const request = await this.#script(
      "rename",
      "Find the uses with code_symbols, and change them with search_and_replace.",
    );
    const renamed = await typescript.call("rename", { ...request, ...query, newName }, signal);
    await this.#stage(renamed);
    const { oldName, rewrites } = renamed;
    const kept = rewrites.flatMap(({ splices }) => splices).find(({ text }) => text !== newName);
    if (kept)
      this.draft.warnings.push(
        `Where ${oldName} was shorthand for two things, the other keeps its name: ${kept.text}.`,
      );
    const places = rewrites.map(({ path, splices }) => ({ path: place.display(path), count: splices.length }));
    return { from: oldName, to: newName, places };
  }

  async move(to: string, isFolder: boolean): Promise<void> {
    const { typescript, signal, place } = this.setting;
    const request = await this.#script("move_file", "Move it with file_move.");
    const destination = isFolder || isDirectory(to) ? posix.join(to, posix.basename(this.path)) : to;
    if (!isScript(destination)) {
      const message = `destination ${place.display(destination)} is neither a folder nor a TypeScript or JavaScript file.`;
      throw new ToolError("invalid_arguments", message, "Give the file's whole new path, with its extension.");
    }
    await this.#stage(await typescript.call("moveFile", { ...request, destination }, signal));
    this.draft.move(this.path, destination);
  }

  async organizeImports(): Promise<void> {
    const { typescript, signal } = this.setting;
    const request = await this.#script("organize_imports", "Run the language's own formatter with shell_exec.");
    await this.#stage(await typescript.call("organizeImports", request, signal));
  }

  async restructure(action: Restructuring, query: SymbolQuery, code: string, finder: Finder): Promise<void> {
    const { path, draft } = this;
    const { display } = this.setting.place;
    const { text } = await draft.text(path);
    const { definitions, faults } = await finder.parse(path, text);
    const fault = faults.find(({ doubtful }) => !doubtful);
    if (fault) {
      const where = `${display(path)}:${new Lines(text).lineAt(fault.start)}`;
      const message = `${where} does not parse, so it is unclear where a symbol ends. ${fault.message} Nothing was changed.`;
      throw new ToolError("parse_error", message, "Change the file with file_edit.");
    }
    const definition = pickOne(query, definitions, display(path), display);
    await draft.splice(path, [restructure(action, text, definition, code)]);
    const dropped = action === "replace" ? droppedFromHead(text, definition, code) : [];
    if (dropped.length > 0) draft.warnings.push(`The old definition had ${dropped.join(", ")}; the new one does not.`);
  }

  async #script(action: string, otherwise: string) {
    const { path } = this;
    const { root, cwd, place } = this.setting;
    await this.draft.text(path);
    if (isScript(path)) return { root, cwd, path };
    const message = `${action} works on TypeScript and JavaScript, and ${place.display(path)} is neither.`;
    throw new ToolError("unsupported", message, otherwise);
  }

  async #stage({ rewrites, unreached }: Refactored): Promise<void> {
    const names = someOf(unreached.map(this.setting.place.display));
    if (names) this.draft.warnings.push(`Not updated, though the old name occurs there: ${names}.`);
    for (const { path, basis, splices } of rewrites) {
      if (digest((await this.draft.text(path)).text) !== basis) {
        const message = `${this.setting.place.display(path)} changed while the edit was planned. Nothing was changed.`;
        throw new ToolError("conflict", message, "Send the call again.");
      }
      await this.draft.splice(path, splices, { exact: true });
    }
  }
}
