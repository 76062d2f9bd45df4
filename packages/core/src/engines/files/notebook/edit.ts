import { type Node, parseTree } from "jsonc-parser";
import { ToolError } from "../../../contract/errors.js";
import { count, shorten } from "../../../contract/wording.js";
import { digest } from "../../../host/digest.js";
import { splitLines, usualLineEnding } from "../../../host/text/line-ending.js";
import type { Splice } from "../../../host/text/splice.js";
import { type Cell, joined, type Notebook, parseNotebook } from "./cells.js";

export interface CellEdit {
  action: "replace" | "insert" | "delete";
  cell?: string;
  source?: string;
  cell_type?: string;
}

/** The splice that makes the edit and touches no other cell, and the number of the cell concerned. */
export function editNotebook(text: string, edit: CellEdit, name: string): { splices: Splice[]; cell: number } {
  const notebook = parseNotebook(text, name);
  // Of two keys with one name, JSON.parse takes the last.
  const property = notebook && parseTree(text)?.children?.findLast(({ children }) => children?.[0]?.value === "cells");
  const list = property?.children?.[1];
  if (!notebook || !list) {
    const message = `${name} is not a Jupyter notebook of format 4.`;
    throw new ToolError("parse_error", message, "Edit it as text with file_edit.");
  }
  const layout = new CellList(text, list);
  const number = cellNumber(notebook, edit);
  if (edit.action === "insert") {
    return { splices: [layout.insert(number, newCell(notebook, edit, text))], cell: number + 1 };
  }
  if (edit.action === "delete") return { splices: [layout.remove(number - 1)], cell: number };
  const old = notebook.cells[number - 1] ?? {};
  const { source = joined(old.source), cell_type = joined(old.cell_type) } = edit;
  if (edit.source === undefined && !edit.cell_type) throw needs("source or cell_type", edit);
  const same = source === joined(old.source) && cell_type === old.cell_type;
  return { splices: same ? [] : [layout.replace(number - 1, withContent(old, cell_type, source))], cell: number };
}

const needs = (what: string, { action }: CellEdit) =>
  new ToolError("invalid_arguments", `To ${action} a cell, ${what} is needed.`, `Send ${what} as well.`);

function cellNumber({ cells }: Notebook, edit: CellEdit): number {
  const { cell, action } = edit;
  if (cell === undefined && action === "insert") return cells.length;
  if (cell === undefined) throw needs("cell", edit);
  const byId = cells.findIndex(({ id }) => id === cell) + 1;
  const isNumber = /^\d+$/.test(cell) && Number(cell) <= cells.length && (Number(cell) > 0 || action === "insert");
  if (byId > 0 && isNumber && byId !== Number(cell)) {
    const hint = `Send 0${cell} for cell number ${cell}, or 0${byId} for the cell with that id.`;
    throw new ToolError("ambiguous_match", `${cell} is one cell's number and another's id.`, hint);
  }
  if (byId > 0 || isNumber) return byId || Number(cell);
  throw new ToolError(
    "not_found",
    `There is no cell ${shorten(cell, 80)}: the notebook has ${count(cells.length, "cell")}, numbered from 1.`,
    "file_read shows each cell's number and id.",
  );
}

function newCell({ nbformat_minor, cells }: Notebook, edit: CellEdit, text: string): Cell {
  if (edit.source === undefined) throw needs("source", edit);
  const hasIds =
    (typeof nbformat_minor === "number" && nbformat_minor >= 5) || cells.some(({ id }) => id !== undefined);
  // Not random: an approval holds only for the very same diff.
  const id = hasIds ? `c${digest(text + edit.source).slice(0, 7)}` : undefined;
  return withContent({ id, metadata: {} }, edit.cell_type ?? "code", edit.source);
}

/** Outputs go, as they are no longer this source's. Keys are sorted, as Jupyter writes them. */
function withContent(old: Cell, cell_type: string, source: string): Cell {
  const { outputs: _outputs, execution_count: _count, attachments, ...kept } = old;
  const ofItsType = cell_type === "code" ? { execution_count: null, outputs: [] } : { attachments };
  const cell = {
    ...kept,
    ...ofItsType,
    cell_type,
    source: typeof old.source === "string" ? source : splitLines(source),
  };
  return Object.fromEntries(Object.entries(cell).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Where the cells stand in the text, and how the file is indented. */
class CellList {
  readonly #spans: { start: number; end: number }[];
  readonly #inside: { start: number; end: number };
  readonly #indent: string;
  readonly #newline: string;

  constructor(text: string, list: Node) {
    this.#spans = (list.children ?? []).map(({ offset, length }) => ({ start: offset, end: offset + length }));
    this.#inside = { start: list.offset + 1, end: list.offset + list.length - 1 };
    this.#indent = /^\s*\{\s*\n([ \t]+)"/.exec(text)?.[1] ?? "";
    this.#newline = this.#indent && usualLineEnding(text);
  }

  replace(index: number, cell: Cell): Splice {
    return { ...(this.#spans[index] ?? this.#inside), text: this.#format(cell) };
  }

  insert(index: number, cell: Cell): Splice {
    const [previous, next] = [this.#spans[index - 1], this.#spans[index]];
    const [text, lead] = [this.#format(cell), this.#lineAt(2)];
    if (previous) return { start: previous.end, end: previous.end, text: `,${lead}${text}` };
    if (next) return { start: next.start, end: next.start, text: `${text},${lead}` };
    return { ...this.#inside, text: lead + text + this.#lineAt(1) };
  }

  remove(index: number): Splice {
    const [previous, own = this.#inside, next] = [index - 1, index, index + 1].map((at) => this.#spans[at]);
    if (next) return { start: own.start, end: next.start, text: "" };
    return previous ? { start: previous.end, end: own.end, text: "" } : { ...this.#inside, text: "" };
  }

  #lineAt(depth: number): string {
    return this.#newline + this.#indent.repeat(depth);
  }

  #format(cell: Cell): string {
    return JSON.stringify(cell, null, this.#indent).replaceAll("\n", this.#lineAt(2));
  }
}
