import type { Element } from "domhandler";
import { isCodeBlock, isHeading, isInside, outermost } from "./tree.js";

const MAX_SPAN = 50;
/** Spans are ignored once they have filled this many cells: a small page could otherwise make a huge table. */
const MAX_SPANNED_CELLS = 20_000;
const MAX_REPEATED_LENGTH = 200;

const rowsOf = (table: Element) => outermost(table, ({ name }) => name === "tr");
export const cellsOf = (row: Element) => outermost(row, ({ name }) => name === "td" || name === "th");

/** Whether a table holds data that fits in Markdown's one-line cells. Others only lay out a page, or hold code. */
export function isDataTable(table: Element): boolean {
  const rows = rowsOf(table).map(cellsOf);
  const isBulky = (element: Element) => element.name === "table" || isCodeBlock(element) || isHeading(element);
  return (
    table.attribs.role !== "presentation" &&
    rows.some((cells) => cells.length > 1) &&
    (rows.length > 1 || rows[0]?.[0]?.name === "th") &&
    outermost(table, isBulky).length === 0
  );
}

/** `write` gives the Markdown of a cell. */
export function dataTable(table: Element, keeps: (element: Element) => boolean, write: (cell: Element) => string) {
  const rows = rowsOf(table).filter(keeps);
  const grid: string[][] = rows.map(() => []);
  let spanned = 0;
  for (const [y, row] of rows.entries()) {
    let x = 0;
    for (const cell of cellsOf(row).filter(keeps)) {
      while (grid[y]?.[x] !== undefined) x++;
      const text = write(cell).replace(/\n+/g, "<br>").replaceAll("|", "\\|");
      const { colspan, rowspan } = spanned < MAX_SPANNED_CELLS ? cell.attribs : { colspan: "1", rowspan: "1" };
      const [width, height] = [span(colspan), span(rowspan)];
      spanned += width * height - 1;
      // A short cell that spans rows is repeated, so that each row can be read alone.
      for (const [below, line] of grid.slice(y, y + height).entries()) {
        const shown = below === 0 || text.length <= MAX_REPEATED_LENGTH ? text : "(as above)";
        for (let step = 0; step < width; step++) line[x + step] = step === 0 ? shown : "";
      }
      x += width;
    }
  }
  const filled = grid.filter((line) => line.some(Boolean));
  // Markdown needs a header, and a row of data must not pass for one.
  const [first = [], ...rest] = hasHeader(rows[0], grid[0]) ? filled : [[], ...filled];
  const columns = rest.reduce((most, line) => Math.max(most, line.length), first.length);
  const header = Array.from({ length: columns }, (_, x) => first[x] ?? "");
  const lines = [header, header.map(() => "---"), ...rest].map((line) => `| ${line.join(" | ")} |`);
  return columns === 0 ? "" : lines.join("\n");
}

function hasHeader(row: Element | undefined, texts: string[] = []): boolean {
  if (!row) return false;
  const isBold = texts.every((text) => text === "" || text.startsWith("**"));
  return isBold || isInside(row, ({ name }) => name === "thead") || cellsOf(row).at(-1)?.name === "th";
}

const span = (given = "") => Math.min(MAX_SPAN, Math.max(1, Number.parseInt(given, 10) || 1));
