import { stripVTControlCharacters } from "node:util";
import { isRecord } from "../../../contract/schema.js";
import { count, head } from "../../../contract/wording.js";
import { type Cell, joined, parseNotebook } from "./cells.js";

const MAX_OUTPUT_LENGTH = 2000;

/** A notebook's cells and their outputs as plain text. Undefined if the text is not a notebook. */
export function showNotebook(text: string, name: string): string | undefined {
  const cells = parseNotebook(text, name)?.cells;
  if (!cells) return undefined;
  return cells.length === 0 ? "[The notebook has no cells.]\n" : cells.map(showCell).join("");
}

function showCell({ id, cell_type, source, outputs }: Cell, index: number): string {
  const title = `# %% cell ${index + 1} (${joined(cell_type)}${typeof id === "string" ? `, id ${id}` : ""})`;
  const shown = (Array.isArray(outputs) ? outputs.filter(isRecord) : []).map(outputText).filter(Boolean).join("\n");
  const cut = shown.length - MAX_OUTPUT_LENGTH;
  const output = cut > 0 ? `${head(shown, MAX_OUTPUT_LENGTH)}\n[… ${count(cut, "more character")} of output]` : shown;
  const parts = [title, joined(source).replace(/\n$/, ""), output && `# output\n${output}`];
  return `${parts.filter(Boolean).join("\n")}\n`;
}

function outputText({ output_type, text, data, ename, evalue }: Record<string, unknown>): string {
  if (output_type === "error") return stripVTControlCharacters(`${joined(ename)}: ${joined(evalue)}`);
  if (!isRecord(data)) return stripVTControlCharacters(joined(text)).trimEnd();
  const others = Object.keys(data).filter((type) => type !== "text/plain");
  const plain = stripVTControlCharacters(joined(data["text/plain"])).trimEnd();
  return [plain, others.length > 0 && `[${others.join(", ")}]`].filter(Boolean).join(" ");
}
