import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { isNoise } from "./measure.js";
import { hasClass, names } from "./tree.js";

const LANGUAGE_CLASS = /(?:^|\s)(?:language-|lang-|highlight-source-|highlight-|brush:\s*|sourceCode )([\w+#-]+)/;
const NO_LANGUAGE = names("default none text plain plaintext");
const LINES = names("div p li tr");

/** A fenced block with the code exactly as it is shown. */
export function codeBlock(element: Element): string {
  const pieces: string[] = [];
  collect(element, pieces);
  const code = pieces
    .join("")
    .replaceAll("\u00a0", " ")
    .replace(/^[ \t\n]*\n/, "")
    .trimEnd();
  const fence = backticksAround(code, 3);
  return code && `${fence}${languageOf(element)}\n${code}\n${fence}`;
}

export function codeSpan(code: string): string {
  const fence = backticksAround(code, 1);
  const gap = fence.length > 1 ? " " : "";
  return `${fence}${gap}${code}${gap}${fence}`;
}

function backticksAround(code: string, least: number): string {
  const runs: string[] = code.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** Highlighters end lines with newlines, `<br>` or an element per line, and some use two of these at once. */
function collect(node: AnyNode, pieces: string[]): void {
  if (isText(node)) {
    const followsLine = node.prev !== null && isTag(node.prev) && LINES.has(node.prev.name);
    const text = followsLine ? node.data.replace(/^\n/, "") : node.data;
    if (text) pieces.push(text);
  }
  // Doxygen keeps its tooltips inside the block, and Expressive Code its line numbers.
  if (!isTag(node) || isNoise(node) || hasClass(node, /^(ttc|gutter)$/)) return;
  const isMidLine = () => pieces.at(-1)?.endsWith("\n") === false;
  // Two spellings of one example, of which the page shows either.
  const isSecondSpelling = node.name === "code" && node.prev !== null && isTag(node.prev) && hasLanguage(node);
  if ((LINES.has(node.name) || isSecondSpelling) && isMidLine()) pieces.push(isSecondSpelling ? "\n\n" : "\n");
  const before = pieces.length;
  for (const child of node.children) collect(child, pieces);
  if (node.name === "br" || (LINES.has(node.name) && (isMidLine() || pieces.length === before))) pieces.push("\n");
}

const hasLanguage = (element: Element) => ownLanguage(element) !== undefined;

function ownLanguage({ attribs }: Element): string | undefined {
  const named = attribs["data-language"] ?? attribs["data-lang"] ?? LANGUAGE_CLASS.exec(attribs.class ?? "")?.[1];
  return named?.match(/^[\w+#-]{1,30}$/)?.[0];
}

function languageOf(block: Element): string {
  const language = [...block.children, block, block.parent, block.parent?.parent]
    .map((node) => (node && isTag(node) ? ownLanguage(node) : undefined))
    .find(Boolean);
  return language && !NO_LANGUAGE.has(language) ? language : "";
}
