import type { Node } from "web-tree-sitter";
import { Lines } from "../../../../host/text/lines.js";
import { type Definition, isCommentAbove, qualifiedName, signatureOf } from "../definition.js";
import type { LanguageName } from "../file-types.js";
import { textOf, withTree } from "./parse.js";
import { type Found, RULES } from "./rules.js";

/** Parents that are part of the definition which they hold, such as `export …` or `const …;`. */
const WRAPPER =
  /^(export_statement|ambient_declaration|decorated_definition|expression_statement|declaration_command|(template|lexical|variable|field|constant|property|const|var|type)_declaration)$/;
const DECORATION = /^(decorator|attribute_item|attribute_list|(marker_)?annotation)$/;
const CALLABLE = /^(function|method|constructor)$/;
const VALUE = /^(variable|constant|field)$/;
const HAS_METHODS = /^(class|struct|union|interface|trait|impl|enum|record)$/;

/** A node finds its parent by walking down from the root, so time grows with the square of the nesting. */
const MOST_NESTING = 500;
const SMALL_TREE_NODES = 1000;

/** What a file defines, in the order of the text, enclosing definitions first. A broken file gives what can be read. */
export function outline(language: LanguageName, text: string): Promise<Definition[]> {
  return withTree(language, text, (root) => definitionsIn(root, language, text));
}

export function definitionsIn(root: Node, language: LanguageName, text: string): Definition[] {
  const rules = RULES[language];
  const lines = new Lines(text);
  const definitions: Definition[] = [];
  const enclosing: Definition[] = [];
  for (const node of withinReach(root, Object.keys(rules))) {
    const rule = rules[node.type];
    const found: Found | undefined =
      typeof rule === "string" ? { kind: rule, name: node.childForFieldName("name") } : rule?.(node);
    if (!found?.name) continue;
    while ((enclosing.at(-1)?.end ?? Infinity) <= node.startIndex) enclosing.pop();
    const parent = enclosing.at(-1);
    const local = parent !== undefined && (parent.local || CALLABLE.test(parent.kind));
    const name = textOf(found.name, text);
    // `typedef struct point {…} point;` is one definition.
    const repeatsParent = parent?.kind === "type" && parent.name === name;
    if ((local && VALUE.test(found.kind)) || repeatsParent) continue;
    const isMember = HAS_METHODS.test(parent?.kind ?? "") || (language === "ruby" && parent?.kind === "module");
    const extent = extentOf(node, text);
    const definition: Definition = {
      name,
      kind: found.kind === "function" && (isMember || found.owner) ? "method" : found.kind,
      owners: [...(parent ? [...parent.owners, parent.name] : []), ...(found.owner ? [textOf(found.owner, text)] : [])],
      depth: enclosing.length,
      local,
      secondary: found.secondary ?? false,
      ...extent,
      nameStart: found.name.startIndex,
      line: lines.lineAt(extent.start),
      endLine: lines.lineAt(extent.end - 1),
      signature: signatureOf(text.slice(extent.headStart, headEnd(node, found.name, extent.end, text))),
      ...(parent?.kind === "impl" && { block: parent.signature }),
    };
    const previous = definitions.at(-1);
    if (previous && language === "python" && isOverloadOf(definition, previous, text)) {
      definitions.pop();
      Object.assign(definition, { commentStart: previous.commentStart, start: previous.start, line: previous.line });
    }
    definitions.push(definition);
    enclosing.push(definition);
  }
  return definitions;
}

/** Python's overloads are one definition with the function that follows them, as TypeScript's are. */
function isOverloadOf(next: Definition, previous: Definition, text: string): boolean {
  if (qualifiedName(previous) !== qualifiedName(next)) return false;
  const isAdjacent = text.slice(previous.end, next.start).replace(/#.*/g, "").trim() === "";
  const decorators =
    text
      .slice(previous.start, previous.headStart)
      .split(/\bdef\s/)
      .at(-1) ?? "";
  return isAdjacent && /@(\w+\.)?overload\b/.test(decorators);
}

/** The nodes of these types, less those in large subtrees that are absurdly deep. */
function withinReach(root: Node, types: string[]): Node[] {
  let large = [root];
  for (let depth = 0; depth < MOST_NESTING && large.length > 0; depth++) {
    large = large.flatMap((node) => node.namedChildren).filter((node) => node.descendantCount > SMALL_TREE_NODES);
  }
  const tooDeep = large.map(({ startIndex, endIndex }) => [startIndex, endIndex] as const);
  return root
    .descendantsOfType(types)
    .filter(({ startIndex }) => !tooDeep.some(([start, end]) => start <= startIndex && startIndex < end));
}

function extentOf(node: Node, text: string) {
  let whole = node;
  let shared = ["declarator", "name"].some((field) => node.childrenForFieldName(field).length > 1);
  for (let above = whole.parent; above && WRAPPER.test(above.type); above = whole.parent) {
    // A Go group, `const ( … )`, has a line for each member, so a member can stand alone.
    if (above.child(1)?.type === "(") break;
    shared ||= hasTwin(whole);
    if (shared) break;
    whole = above;
  }
  let first = whole;
  while (/^(decorator|attribute_item)$/.test(first.previousSibling?.type ?? "")) first = first.previousSibling ?? first;
  const last =
    whole.nextSibling?.type === ";" && whole.nextSibling.startIndex === whole.endIndex ? whole.nextSibling : whole;
  const start = first.startIndex;
  const end = start + text.slice(start, last.endIndex).trimEnd().length;
  return { shared, commentStart: commentStart(first, text), start, headStart: headStart(whole), end };
}

/** Only the neighbours are asked, as a statement may declare thousands of names. */
function hasTwin(node: Node): boolean {
  return (["previousNamedSibling", "nextNamedSibling"] as const).some((side) => {
    let neighbour = node[side];
    while (neighbour?.type.endsWith("comment")) neighbour = neighbour[side];
    return neighbour?.type === node.type;
  });
}

function headStart(whole: Node): number {
  const parts = whole.children.flatMap((child) => (child.type === "modifiers" ? child.children : [child]));
  return (parts.find(({ type }) => !DECORATION.test(type) && !type.endsWith("comment")) ?? whole).startIndex;
}

function commentStart(first: Node, text: string): number {
  let start = first.startIndex;
  // The comments above the first statement of an indented body are siblings of that body.
  let above = first.previousSibling ?? first.parent?.previousSibling;
  while (above?.type.endsWith("comment") && isCommentAbove(text, above.startIndex, above.endIndex, start)) {
    start = above.startIndex;
    above = above.previousSibling;
  }
  return start;
}

/** Where the body starts; with no body, the end of the name's line. */
function headEnd(node: Node, name: Node, end: number, text: string): number {
  const body = node.childForFieldName("body") ?? node.childForFieldName("value")?.childForFieldName("body");
  let beforeBody = body?.previousSibling;
  while (beforeBody?.type.endsWith("comment")) beforeBody = beforeBody.previousSibling;
  if (beforeBody) return beforeBody.endIndex;
  const lineEnd = text.indexOf("\n", (node.childForFieldName("parameters") ?? name).endIndex);
  return lineEnd === -1 ? end : Math.min(lineEnd, end);
}
