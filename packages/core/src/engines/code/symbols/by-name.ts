import { Lines } from "../../../host/text/lines.js";
import { languageOf } from "../languages/tree-sitter/languages.js";
import { occurrencesOf } from "../languages/tree-sitter/names.js";
import { withTree } from "../languages/tree-sitter/parse.js";
import type { Reference } from "./pick.js";
import { type Survey, sourcesWith } from "./survey.js";

/** The lines that use `word` as a name, whatever it means there. */
export async function referencesByName(request: Survey): Promise<Reference[]> {
  const references: Reference[] = [];
  for await (const { path, text } of sourcesWith(request)) {
    const language = languageOf(path);
    const offsets = language ? await withTree(language, text, (root) => occurrencesOf(request.word, root, text)) : [];
    const lines = new Lines(text);
    for (const line of new Set(offsets.map((offset) => lines.lineAt(offset)))) {
      references.push({ path, line, text: lines.textOf(line) });
    }
  }
  return references;
}
