import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Language as Grammar, type Node, Parser } from "web-tree-sitter";
import type { LanguageName } from "../file-types.js";

const GRAMMAR_FILES: Partial<Record<LanguageName, string>> = { c: "cpp", csharp: "c-sharp" };

const CPP_ONLY_KEYWORDS =
  /\b(?:and|or|not|xor|bitand|bitor|compl|catch|class|concept|delete|explicit|export|friend|mutable|namespace|new|operator|private|protected|public|requires|template|this|throw|try|typename|using|virtual)\b/g;

const parsers = new Map<string, Promise<Parser>>();
let runtime: Promise<void> | undefined;

async function loadParser(grammar: string): Promise<Parser> {
  runtime ??= Parser.init();
  await runtime;
  const file = createRequire(import.meta.url).resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  return new Parser().setLanguage(await Grammar.load(readFileSync(file)));
}

/**
 * Parses `text` and lends the tree to `use`. The tree lives outside the JavaScript heap and is freed on return, so no
 * node may escape. Take a node's text from `text`, with `textOf`: the tree's own copy may be altered.
 */
export async function withTree<T>(language: LanguageName, text: string, use: (root: Node) => T): Promise<T> {
  const grammar = GRAMMAR_FILES[language] ?? language;
  const parser = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, parser);
  const tree = (await parser).parse(parseable(language, text));
  if (!tree) throw new Error(`The ${grammar} parser gave no tree.`);
  try {
    return use(tree.rootNode);
  } finally {
    tree.delete();
  }
}

/** Works round what a grammar wrongly refuses. Offsets stay as they are. */
function parseable(language: LanguageName, text: string): string {
  // Several grammars need a last line ending, and none takes a lone CR for one.
  const lines = `${text.replace(/\r(?!\n)/g, "\n")}${text.endsWith("\n") ? "" : "\n"}`;
  // C is parsed as C++, where `new` or `class` cannot name a variable.
  return language === "c" ? lines.replace(CPP_ONLY_KEYWORDS, (word) => `${word.slice(0, -1)}_`) : lines;
}

export const textOf = (node: Node, text: string): string => text.slice(node.startIndex, node.endIndex);
