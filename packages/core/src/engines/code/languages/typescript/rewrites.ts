import type { ts as TS } from "@ts-morph/common";
import { ToolError } from "../../../../contract/errors.js";
import type { Place } from "../../../../contract/tool.js";
import { digest } from "../../../../host/digest.js";
import { Lines } from "../../../../host/text/lines.js";
import type { Splice } from "../../../../host/text/splice.js";
import type { View } from "./disk.js";
import { syntaxFaults } from "./faults.js";
import type { Project } from "./project.js";
import type { Workspace } from "./workspace.js";

/** Splices for one file. They count in the text that has this digest. */
export interface Rewrite {
  path: string;
  basis: string;
  splices: Splice[];
}

export interface Refactored {
  rewrites: Rewrite[];
  /** Files that may need the change too, but that the compiler cannot read. */
  unreached: string[];
}

export async function componentsMentioning(word: string, workspace: Workspace, view: View): Promise<string[]> {
  return (await workspace.components()).filter((file) => view.source(file)?.text.includes(word));
}

/** Gathers the compiler's edits. Projects that share a file propose the same ones. */
export class Rewrites {
  readonly #files = new Map<string, Map<number, Splice>>();

  constructor(private readonly view: View) {}

  add(path: string, { span, newText }: TS.TextChange): void {
    const splices = this.#files.get(path) ?? new Map();
    this.#files.set(path, splices.set(span.start, { start: span.start, end: span.start + span.length, text: newText }));
  }

  addAll(changes: readonly TS.FileTextChanges[]): void {
    for (const { fileName, textChanges } of changes) for (const change of textChanges) this.add(fileName, change);
  }

  list(): Rewrite[] {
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
  const text = view.source(path)?.text ?? "";
  const [fault] = syntaxFaults(path, text);
  if (!fault) return;
  const message = `${place.display(path)}:${new Lines(text).lineAt(fault.start)} does not parse. Nothing was changed.`;
  throw new ToolError("parse_error", message, "Repair it with file_edit first.");
}
