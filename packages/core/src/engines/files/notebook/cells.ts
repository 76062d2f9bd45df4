import { isRecord } from "../../../contract/schema.js";

export type Cell = Record<string, unknown>;

export interface Notebook {
  cells: Cell[];
  nbformat_minor?: unknown;
}

/** Undefined unless the text is a notebook of format 4. */
export function parseNotebook(text: string): Notebook | undefined {
  try {
    const parsed: unknown = JSON.parse(text);
    return isRecord(parsed) && Array.isArray(parsed.cells) && parsed.cells.every(isRecord)
      ? { ...parsed, cells: parsed.cells }
      : undefined;
  } catch {
    return undefined;
  }
}

/** A notebook stores a text as one string, or as a list of its lines. */
export function joined(text: unknown): string {
  return Array.isArray(text) ? text.join("") : typeof text === "string" ? text : "";
}
