import type { Node } from "web-tree-sitter";
import { escapeRegex } from "../../../../contract/wording.js";
import { Lines } from "../../../../host/text/lines.js";
import type { Reference } from "../../symbols/pick.js";
import { languageOf } from "../file-types.js";
import { type SourceText, sourcesWith, type WordSearch } from "../sources.js";
import { textOf, withTree } from "./parse.js";

const NAME_TYPES = [
  "identifier",
  "type_identifier",
  "field_identifier",
  "property_identifier",
  "shorthand_property_identifier",
  "shorthand_field_identifier",
  "namespace_identifier",
  "package_identifier",
  "constant",
  "name",
  "variable_name",
  "word",
];

/** The lines that use a word as a name, whatever it means there. */
export async function referencesByName(search: WordSearch): Promise<Reference[]> {
  const references: Reference[] = [];
  for await (const { path, text } of sourcesWith(search)) {
    const language = languageOf(path);
    const offsets = language ? await withTree(language, text, (root) => occurrencesOf(search.word, root, text)) : [];
    const lines = new Lines(text);
    for (const line of new Set(offsets.map((offset) => lines.lineAt(offset)))) {
      references.push({ path, line, text: lines.textOf(line) });
    }
  }
  return references;
}

/** Where a word stands, and whether as code. With no grammar for the file, any place may be code. */
export async function occurrences({ path, text, word }: SourceText & { word: string }) {
  const language = languageOf(path);
  const code = language && new Set(await withTree(language, text, (root) => occurrencesOf(word, root, text)));
  const whole = new RegExp(`(?<![\\p{L}\\p{N}_])${escapeRegex(word)}(?![\\p{L}\\p{N}_])`, "gu");
  return [...text.matchAll(whole)].map(({ index }) => ({ offset: index, code: !code || code.has(index) }));
}

/** Where `name` is used as a name: not in a comment, a string or a longer word. */
function occurrencesOf(name: string, root: Node, text: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(name); name && at !== -1; at = text.indexOf(name, at + name.length)) {
    const node = root.namedDescendantForIndex(at, at + name.length);
    const isWhole = node?.startIndex === at && node.endIndex === at + name.length;
    // A C macro's body is one unparsed token.
    const inMacro = node?.type === "preproc_arg" && !/\w/.test(`${text[at - 1]}${text[at + name.length] ?? ""}`);
    if (inMacro || (isWhole && NAME_TYPES.includes(node.type))) offsets.push(at);
  }
  return offsets;
}

/** The distinct names that a file uses. */
export function namesIn(root: Node, text: string): Set<string> {
  return new Set(root.descendantsOfType(NAME_TYPES).map((node) => textOf(node, text)));
}
