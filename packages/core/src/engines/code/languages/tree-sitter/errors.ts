import type { Node } from "web-tree-sitter";
import { shorten } from "../../../../contract/wording.js";
import { doubtWhereGrammarLags } from "./grammar-gaps.js";
import type { Language } from "./languages.js";
import { textOf, withTree } from "./parse.js";
import { doubtWhereMacrosMayBe } from "./preprocessor.js";

/** An error at an offset of a text. */
export interface Fault {
  start: number;
  code: string;
  message: string;
  /** The parser may be at fault rather than the text. */
  doubtful?: boolean;
  /** The part of the text that the parser may have misread because of it, where that is known. */
  reach?: { start: number; end: number };
}

const MAX_FAULTS = 200;

export function syntaxErrors(language: Language, text: string): Promise<Fault[]> {
  return withTree(language, text, (root) => {
    const broken = brokenNodes(root);
    const faults = broken.map((node) => ({
      ...describe(node, text),
      reach: broken.length < MAX_FAULTS ? reachOf(node, text) : undefined,
    }));
    if (language === "c" || language === "cpp") return doubtWhereMacrosMayBe(faults, text);
    const judged = doubtWhereGrammarLags(faults, language, text);
    const isSound = judged.every(({ doubtful }) => doubtful);
    return isSound && language === "python" ? [...judged, ...pythonErrors(root, text)] : judged;
  });
}

/** The lines of the outermost error around a node, or else of the node. */
function reachOf(node: Node, text: string): Fault["reach"] {
  let outermost = node;
  for (let above = node.parent; above; above = above.parent) if (above.isError) outermost = above;
  const lineEnd = text.indexOf("\n", outermost.endIndex);
  return { start: outermost.startIndex - outermost.startPosition.column, end: lineEnd < 0 ? text.length : lineEnd };
}

/** The innermost nodes that hold an error. */
function brokenNodes(root: Node): Node[] {
  const broken: Node[] = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node && broken.length < MAX_FAULTS; node = pending.pop()) {
    const inner = node.children.filter((child) => child.hasError);
    if (inner.length === 0) broken.push(node);
    for (const child of inner.reverse()) pending.push(child);
  }
  return broken;
}

function describe(node: Node, text: string): Fault {
  if (node.isMissing) return fault(node, `Missing ${node.isNamed ? node.type : JSON.stringify(node.type)}.`);
  // An error can swallow whole statements that are fine. The trouble starts at the first loose token.
  const culprit =
    node.children.find((child) => !/(comment|definition|declaration|statement|item|clause)$/.test(child.type)) ?? node;
  const [excerpt = ""] = text.slice(culprit.startIndex, node.endIndex).split(/[\r\n]/, 1);
  return fault(culprit, `Cannot parse ${JSON.stringify(shorten(excerpt, 40))}.`);
}

const fault = (node: Node, message: string): Fault => ({ start: node.startIndex, code: "syntax", message });

const MISALIGNED = "The indentation does not match the lines before.";

/** The Python grammar accepts any indentation, an empty block and a lone `try`. Python does not. */
function pythonErrors(root: Node, text: string): Fault[] {
  const indentOf = (node: Node) => text.slice(node.startIndex - node.startPosition.column, node.startIndex);
  const inBlocks = [root, ...root.descendantsOfType("block")].flatMap((block) => {
    const statements = block.namedChildren.filter(({ type }) => type !== "comment" && type !== "line_continuation");
    if (statements.length === 0 && block.parent) {
      const [keyword] = /\w+/.exec(textOf(block.parent, text)) ?? [];
      return [fault(block.parent, `Expected an indented block after "${keyword}".`)];
    }
    const onOwnLine = statements.filter((statement) => /^[ \t]*$/.test(indentOf(statement)));
    const expected = block === root || !onOwnLine[0] ? "" : indentOf(onOwnLine[0]);
    const stray = onOwnLine.find((statement) => indentOf(statement) !== expected);
    return stray ? [fault(stray, MISALIGNED)] : [];
  });
  const strayClauses = root
    .descendantsOfType(["elif_clause", "else_clause", "except_clause", "finally_clause"])
    .filter((clause) => indentOf(clause) !== indentOf(clause.parent ?? clause));
  const loneTries = root
    .descendantsOfType("try_statement")
    .filter(({ children }) => !children.some(({ type }) => /^(except|finally)_/.test(type)));
  return [
    ...inBlocks,
    ...strayClauses.map((clause) => fault(clause, MISALIGNED)),
    ...loneTries.map((statement) => fault(statement, 'Expected "except" or "finally" after this "try".')),
  ];
}
