import readSheets from "read-excel-file/node";
import { ToolError } from "../../../../contract/errors.js";
import { groupDigits } from "../../../../contract/wording.js";
import { otherText } from "./other-text.js";
import { type OfficeText, type Parts, pack } from "./parts.js";

const SHEET = /<(\w+:)?sheetData>/;
const TEXT_PARTS =
  /^xl\/(?=comments|threadedComments\/|drawings\/|charts\/chart\d|diagrams\/data)(?:threaded)?(comment|drawing|chart|diagram)/i;
/** A cell with content: its namespace prefix, attributes and XML. */
const CELL = /<((?:\w+:)?)c( [^>]*[^/>])?>(.*?)<\/\1c>/gs;
/** The library fills in every empty cell above and left of the last one. */
const MAX_GRID_CELLS = 20_000_000;
const FROM_1904 = / date1904="(1|true)"/;
const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);

export async function excelText(parts: Parts, name: string): Promise<OfficeText> {
  let gridCells = 0;
  const archive = pack(parts, (xml) => {
    // The library knows only one way to write this switch, and would give dates that are four years off.
    if (!SHEET.test(xml)) return xml.replace(FROM_1904, ' date1904="1"');
    const sheet = withAddresses(xml);
    gridCells += sheet.gridCells;
    return sheet.xml.replace(CELL, readableCell);
  });
  if (gridCells > MAX_GRID_CELLS) {
    const message = `${name} spans over ${groupDigits(MAX_GRID_CELLS)} cells, the limit.`;
    throw new ToolError("too_large", message, "Read it with a script, through shell_exec.");
  }
  const dayZero = FROM_1904.test(parts.get("xl/workbook.xml") ?? "") ? Date.UTC(1904, 0, 1) : DAY_ZERO;
  const sheets = await readSheets(archive, { trim: false, parseNumber: showNumber });
  const body = sheets.map(({ sheet, data }) => `--- sheet ${sheet} ---\n${showRows(data ?? [], dayZero)}`).join("");
  const hasPictures = [...parts].some(([part, xml]) => part.endsWith(".rels") && xml.includes("/media/"));
  return {
    view: "spreadsheet",
    text: body + otherText(parts, TEXT_PARTS, body),
    warnings: hasPictures ? ["It holds pictures, which are not shown."] : [],
  };
}

/** A row or cell with no address follows the one before it, but the library needs each to have one. */
function withAddresses(source: string): { xml: string; gridCells: number } {
  let [row, column, lastRow, lastColumn] = [0, 0, 0, 0];
  const xml = source.replace(/(<(?:\w+:)?(row|c))(?=[\s/>])([^<>]*)/g, (tag, start, kind, rest) => {
    const [address, letters = "", digits] = /\sr=["']([A-Z]*)(\d+)/.exec(rest) ?? [];
    if (kind === "row") [row, column] = [Number(digits ?? row + 1), 0];
    else column = address ? columnNumber(letters) : column + 1;
    if (kind === "c" && !rest.endsWith("/"))
      [lastRow, lastColumn] = [Number(digits ?? row), Math.max(lastColumn, column)];
    return address ? tag : `${start} r="${columnLetters(column)}${row}"${rest}`;
  });
  return { xml, gridCells: lastRow * lastColumn };
}

const columnNumber = (letters: string) => [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

const columnLetters = (number: number): string =>
  number > 0 ? columnLetters(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26)) : "";

/** Makes plain text of what the library would lose: an error, an ISO date, styled text, a formula never calculated. */
function readableCell(cell: string, prefix: string, attributes = "", content = ""): string {
  const inside = (tag: string) =>
    Array.from(content.matchAll(new RegExp(`<${prefix}${tag}(?: [^>]*)?(?<!/)>([^<]*)`, "g")), ([, text]) => text).join(
      "",
    );
  const asText = (text: string) =>
    `<${prefix}c${attributes.replace(/ t="\w+"/, "")} t="str"><${prefix}v>${text}</${prefix}v></${prefix}c>`;
  if (/ t="[de]"/.test(attributes)) return asText(inside("v"));
  if (content.includes(`<${prefix}r>`)) return asText(inside("t"));
  const isUncalculated = content.includes(`<${prefix}f`) && !attributes.includes(' t="str"') && !inside("v");
  return isUncalculated ? asText(`=${inside("f") || "…"}`) : cell;
}

/** Excel stores 0.3 as 0.30000000000000004, and shows 15 digits. */
const showNumber = (stored: string) =>
  /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));

/** Each row that is not empty: its number, then its cells from column A on, with tabs between. */
function showRows(rows: unknown[][], dayZero: number): string {
  const lines = rows.map((cells, at) => {
    const text = cells
      .slice(0, cells.findLastIndex((cell) => cell !== null) + 1)
      .map((cell) => (cell instanceof Date ? showDate(cell, dayZero) : showText(String(cell ?? ""))));
    return text.length > 0 ? `${at + 1}:\t${text.join("\t")}\n` : "";
  });
  return lines.join("") || "[no cells]\n";
}

const showText = (text: string) => (/[\t\r\n]/.test(text) ? JSON.stringify(text) : text);

function showDate(date: Date, dayZero: number): string {
  const elapsed = Math.round((date.getTime() - dayZero) / 1000) * 1000;
  // A time of day or a duration is stored as a moment soon after the calendar's start.
  if (elapsed >= 0 && elapsed < 366 * DAY_MS && (elapsed === 0 || elapsed % DAY_MS !== 0)) {
    return `${Math.floor(elapsed / 3_600_000)}${new Date(elapsed).toISOString().slice(13, 19)}`;
  }
  // Excel's calendar has a 29 February 1900.
  const skipped = dayZero === DAY_ZERO && elapsed > 0 && elapsed < 60 * DAY_MS ? DAY_MS : 0;
  const iso = new Date(dayZero + elapsed + skipped).toJSON() ?? "#DATE!";
  return iso.replace(/(T00:00:00)?\.000Z$/, "").replace("T", " ");
}
