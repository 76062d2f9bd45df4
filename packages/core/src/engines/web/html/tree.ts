import { type AnyNode, type Document, Element, isTag, isText } from "domhandler";
import { parse } from "parse5";
import { adapter } from "parse5-htmlparser2-tree-adapter";
import { ToolError } from "../../../contract/errors.js";
import { groupDigits } from "../../../contract/wording.js";

/** Parsing takes time in proportion to size times depth. */
const MAX_DEPTH = 1000;
const MAX_ELEMENTS = 500_000;

/** Parses as a browser without scripts does. */
export function parseHtml(html: string): Document {
  let depth = 0;
  let elements = 0;
  const treeAdapter: typeof adapter = {
    ...adapter,
    // The stock adapter gives each element three dictionaries, which take most of a large page's memory.
    createElement(name, namespace, attributes) {
      if (++elements > MAX_ELEMENTS) throw pastLimit(`has over ${groupDigits(MAX_ELEMENTS)} elements`);
      const element = new Element(name, Object.fromEntries(attributes.map(({ name, value }) => [name, value])));
      element.namespace = namespace;
      return element;
    },
    // Those of a second <html> or <body> tag.
    adoptAttributes() {},
    onItemPop: () => void depth--,
    onItemPush() {
      if (++depth > MAX_DEPTH) throw pastLimit(`has elements nested over ${groupDigits(MAX_DEPTH)} deep`);
    },
  };
  return parse(html, { treeAdapter, scriptingEnabled: false });
}

export function pastLimit(fact: string): ToolError {
  return new ToolError("too_large", `The page ${fact}, which is the limit.`, "Pass raw: true for its source.");
}

export const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** An `h1`, or what Doxygen writes in its place. */
export const isTitle = ({ name, attribs }: Element): boolean => name === "h1" || attribs.class === "headertitle";

export const isHeading = (element: Element): boolean => isTitle(element) || /^h[2-6]$/.test(element.name);

export const hasClass = ({ attribs }: Element, pattern: RegExp): boolean =>
  attribs.class?.split(/\s+/).some((name) => pattern.test(name)) ?? false;

/** A `pre`, or what TypeDoc, Doxygen or a paste from an editor has in its place. */
export function isCodeBlock(element: Element): boolean {
  const { name, attribs, children } = element;
  if (name !== "div") return name === "pre";
  if (attribs.class === "fragment") return children.some((child) => isTag(child) && hasClass(child, /^line$/));
  return hasClass(element, /^tsd-signature$/) || /white-space:\s*pre\s*(;|$)/.test(attribs.style ?? "");
}

/** Collapses HTML's own white space. No-break spaces and unseen break points go too: a model would copy them into code. */
export const collapse = (text: string): string =>
  text.replace(/[\u00ad\u200b]/g, "").replace(/[ \t\n\r\f\u00a0]+/g, " ");

export function textOf(node: AnyNode): string {
  return isText(node) ? node.data : "children" in node ? node.children.map(textOf).join("") : "";
}

export const lineOf = (node: AnyNode | null | undefined): string => (node ? collapse(textOf(node)).trim() : "");

/** The elements under `parent` that pass a test, without those inside them. */
export function outermost(parent: Element | Document, test: (element: Element) => boolean, found: Element[] = []) {
  for (const child of parent.children) {
    if (isTag(child) && test(child)) found.push(child);
    else if (isTag(child)) outermost(child, test, found);
  }
  return found;
}

export function isInside(node: AnyNode, test: (element: Element) => boolean): boolean {
  const { parent } = node;
  return parent !== null && isTag(parent) && (test(parent) || isInside(parent, test));
}
