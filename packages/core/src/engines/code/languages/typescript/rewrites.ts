import { ToolError } from "../../../../contract/errors.js";
import type { Place } from "../../../../contract/tool.js";
import { digest } from "../../../../host/digest.js";
import type { Splice } from "../../../../host/text/splice.js";
import type { Refactored } from "../backend.js";
import type { TS } from "./compiler.js";
import { writtenOffset } from "./components/positions.js";
import type { View } from "./disk.js";
import { syntaxErrors } from "./errors.js";
import type { Project } from "./project.js";
import type { Workspace } from "./workspace.js";

export async function unreadableMentioning(word: string, workspace: Workspace, view: View): Promise<string[]> {
  return (await workspace.unreadable()).filter((file) => view.source(file)?.text.includes(word));
}

/** Gathers the compiler's edits. Projects that share a file propose the same ones. */
export class Rewrites {
  readonly #files = new Map<string, Map<number, Splice>>();

  constructor(private readonly view: View) {}

  add(path: string, { span, newText }: TS.TextChange): void {
    const splices = this.#files.get(path) ?? new Map();
    this.#files.set(path, splices.set(span.start, { start: span.start, end: span.start + span.length, text: newText }));
  }

  /** What the compiler proposes for generated code is dropped. */
  addAll(changes: readonly TS.FileTextChanges[], program: TS.Program): void {
    for (const { fileName, textChanges } of changes) {
      const file = program.getSourceFile(fileName);
      for (const { span, newText } of textChanges) {
        const start = file ? writtenOffset(file, span.start) : span.start;
        if (start !== undefined) this.add(fileName, { span: { ...span, start }, newText });
      }
    }
  }

  list(): Refactored["rewrites"] {
    return [...this.#files].map(([path, splices]) => ({
      path,
      basis: digest(this.view.source(path)?.text ?? ""),
      splices: [...splices.values()].sort((a, b) => a.start - b.start),
    }));
  }
}

/** With a broken configuration the compiler would miss files, and the change would be made by half. */
export function requireSoundConfigs(projects: readonly Project[], view: View, place: Place): void {
  for (const project of projects) {
    const { problem } = project.at(view).config;
    if (!problem) continue;
    const message = `${place.display(project.configFile ?? "")} is broken: ${problem} Nothing was changed.`;
    throw new ToolError("parse_error", message, "Repair it first.");
  }
}

export function requireParses(path: string, view: View, place: Place): void {
  const [error] = syntaxErrors(path, view.source(path)?.text ?? "");
  if (!error) return;
  const message = `${place.display(path)}:${error.line} does not parse. Nothing was changed.`;
  throw new ToolError("parse_error", message, "Repair it with file_edit first.");
}
