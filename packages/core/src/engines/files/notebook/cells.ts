import { ToolError } from "../../../contract/errors.js";
import { isRecord } from "../../../contract/schema.js";

export type Cell = Record<string, unknown>;

export interface Notebook {
  cells: Cell[];
  nbformat_minor?: unknown;
}

/** Printing JSON and finding its offsets are recursive, so much deeper nesting would overflow the stack. */
const MAX_DEPTH = 500;

/** Undefined unless the text is a notebook of format 4. */
export function parseNotebook(text: string, name: string): Notebook | undefined {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isRecord(parsed) || !Array.isArray(parsed.cells) || !parsed.cells.every(isRecord)) return undefined;
  if (!nestsDeeperThan(parsed, MAX_DEPTH)) return { ...parsed, cells: parsed.cells };
  const message = `${name} nests its JSON over ${MAX_DEPTH} levels deep, the limit for a notebook.`;
  throw new ToolError("too_large", message, "Work on it as text, with grep_search and file_edit.");
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1));
}

/** A notebook stores a text as one string, or as a list of its lines. Anything else counts as empty. */
export const joined = (text: unknown): string =>
  [text]
    .flat()
    .filter((line) => typeof line === "string")
    .join("");
