import type { Node } from "web-tree-sitter";
import { shorten } from "../../../../contract/wording.js";
import { type CodeError, errorMaker } from "../code-error.js";
import type { LanguageName } from "../file-types.js";
import type { SourceText } from "../sources.js";
import { doubtsIn } from "./doubts.js";
import { textOf, withTree } from "./parse.js";

type Complaint = [offset: number, message: string];

const MAX_ERRORS = 200;

export function syntaxErrors(language: LanguageName, { path, text }: SourceText): Promise<CodeError[]> {
  return withTree(language, text, (root) => {
    const [errorAt, isDoubtful] = [errorMaker({ path, text }), doubtsIn(language, text)];
    const errors = brokenNodes(root).map((node, _, all) => {
      const error = errorAt(...describe(node, text));
      const misread = all.length < MAX_ERRORS ? misreadAround(node, text) : undefined;
      return { ...error, doubtful: isDoubtful(error.line), misread };
    });
    const isSoundPython = language === "python" && errors.every(({ doubtful }) => doubtful);
    return isSoundPython ? [...errors, ...pythonErrors(root, text).map((each) => errorAt(...each))] : errors;
  });
}

/** The lines of the outermost error around a node, or else of the node. */
function misreadAround(node: Node, text: string) {
  let outermost = node;
  for (let above = node.parent; above; above = above.parent) if (above.isError) outermost = above;
  const lineEnd = text.indexOf("\n", outermost.endIndex);
  return { start: outermost.startIndex - outermost.startPosition.column, end: lineEnd < 0 ? text.length : lineEnd };
}

/** The innermost nodes that hold an error. */
function brokenNodes(root: Node): Node[] {
  const broken: Node[] = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node && broken.length < MAX_ERRORS; node = pending.pop()) {
    const inner = node.children.filter((child) => child.hasError);
    if (inner.length === 0) broken.push(node);
    for (const child of inner.reverse()) pending.push(child);
  }
  return broken;
}

function describe(node: Node, text: string): Complaint {
  if (node.isMissing) return [node.startIndex, `Missing ${node.isNamed ? node.type : JSON.stringify(node.type)}.`];
  // An error can swallow whole statements that are fine. The trouble starts at the first loose token.
  const culprit =
    node.children.find((child) => !/(comment|definition|declaration|statement|item|clause)$/.test(child.type)) ?? node;
  const [excerpt = ""] = text.slice(culprit.startIndex, node.endIndex).split(/[\r\n]/, 1);
  return [culprit.startIndex, `Cannot parse ${JSON.stringify(shorten(excerpt, 40))}.`];
}

const MISALIGNED = "The indentation does not match the lines before.";

/** The Python grammar accepts any indentation, an empty block and a lone `try`. Python does not. */
function pythonErrors(root: Node, text: string): Complaint[] {
  const indentOf = (node: Node) => text.slice(node.startIndex - node.startPosition.column, node.startIndex);
  const inBlocks = [root, ...root.descendantsOfType("block")].flatMap((block): Complaint[] => {
    const statements = block.namedChildren.filter(({ type }) => type !== "comment" && type !== "line_continuation");
    if (statements.length === 0 && block.parent) {
      const [keyword] = /\w+/.exec(textOf(block.parent, text)) ?? [];
      return [[block.parent.startIndex, `Expected an indented block after "${keyword}".`]];
    }
    const onOwnLine = statements.filter((statement) => /^[ \t]*$/.test(indentOf(statement)));
    const expected = block === root || !onOwnLine[0] ? "" : indentOf(onOwnLine[0]);
    const stray = onOwnLine.find((statement) => indentOf(statement) !== expected);
    return stray ? [[stray.startIndex, MISALIGNED]] : [];
  });
  const strayClauses = root
    .descendantsOfType(["elif_clause", "else_clause", "except_clause", "finally_clause"])
    .filter((clause) => indentOf(clause) !== indentOf(clause.parent ?? clause));
  const loneTries = root
    .descendantsOfType("try_statement")
    .filter(({ children }) => !children.some(({ type }) => /^(except|finally)_/.test(type)));
  return [
    ...inBlocks,
    ...strayClauses.map((clause): Complaint => [clause.startIndex, MISALIGNED]),
    ...loneTries.map(
      (statement): Complaint => [statement.startIndex, 'Expected "except" or "finally" after this "try".'],
    ),
  ];
}
