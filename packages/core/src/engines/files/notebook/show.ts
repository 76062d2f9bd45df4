import { stripVTControlCharacters } from "node:util";
import { isRecord } from "../../../contract/schema.js";
import { count, head, tail } from "../../../contract/wording.js";
import { type Cell, joined, parseNotebook } from "./cells.js";

const MAX_OUTPUT_LENGTH = 2000;
/** What a person sees when the plain form is only an object's name. */
const RICH_TYPES = ["text/markdown", "text/latex", "application/json", "text/html"];

/** A notebook's cells and their outputs as plain text. Undefined if the text is not a notebook. */
export function showNotebook(text: string, name: string): string | undefined {
  const cells = parseNotebook(text, name)?.cells;
  if (!cells) return undefined;
  return cells.length === 0 ? "[The notebook has no cells.]\n" : cells.map(showCell).join("");
}

function showCell({ id, cell_type, source, outputs }: Cell, index: number): string {
  const title = `# %% cell ${index + 1} (${joined(cell_type)}${typeof id === "string" ? `, id ${id}` : ""})`;
  const all = Array.isArray(outputs) ? outputs.filter(isRecord) : [];
  // Each exception has room of its own, so that no log can crowd it out.
  const [errors, others] = [true, false].map((isError) =>
    all.filter(({ output_type }) => (output_type === "error") === isError).map(outputText),
  );
  const output = [others?.filter(Boolean).join("\n") ?? "", ...(errors ?? [])].filter(Boolean).map(bothEnds).join("\n");
  const parts = [title, joined(source).replace(/\n$/, ""), output && `# output\n${output}`];
  return `${parts.filter(Boolean).join("\n")}\n`;
}

function bothEnds(text: string): string {
  const cut = text.length - MAX_OUTPUT_LENGTH;
  if (cut <= 0) return text;
  const half = MAX_OUTPUT_LENGTH / 2;
  return `${head(text, half)}\n[… ${count(cut, "more character")} of output]\n${tail(text, half)}`;
}

function outputText({ output_type, text, data, ename, evalue, traceback }: Record<string, unknown>): string {
  if (output_type === "error") {
    const summary = asSeen(`${joined(ename)}: ${joined(evalue)}`);
    const trace = asSeen([traceback].flat().map(joined).join("\n"));
    return trace.includes(summary) ? trace : `${trace}\n${summary}`.trimStart();
  }
  if (!isRecord(data)) return asSeen(joined(text));
  const plain = asSeen(joined(data["text/plain"]));
  const rich = /^(<[^\n]*>)?$/.test(plain) ? RICH_TYPES.find((type) => type in data) : undefined;
  const others = Object.keys(data).filter((type) => type !== "text/plain" && type !== rich);
  const shown = (rich && richText(rich, data[rich])) || plain;
  return [shown, others.length > 0 && `[${others.join(", ")}]`].filter(Boolean).join(" ");
}

function richText(type: string, value: unknown): string {
  if (type === "application/json") return JSON.stringify(value);
  if (type !== "text/html") return joined(value).trim();
  return joined(value)
    .replace(/<(script|style)\b.*?(<\/\1>|$)/gis, "")
    .replace(/<[^<>]*>/g, (tag) => (/^<(\/(tr|p|div|li|h\d)|br)\b/i.test(tag) ? "\0" : " "))
    .replace(/\s+/g, " ")
    .replace(/ ?\0[\0 ]*/g, "\n")
    .trim();
}

/** Without colours, and with only the last state of a line that was redrawn, as a progress bar is. */
const asSeen = (text: string) =>
  stripVTControlCharacters(text)
    .split("\n")
    .map((line) => line.split("\r").findLast(Boolean) ?? "")
    .join("\n")
    .trimEnd();
