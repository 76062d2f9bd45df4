import { type AnyNode, type Document, type Element, isTag, isText } from "domhandler";
import { parse } from "parse5";
import { adapter } from "parse5-htmlparser2-tree-adapter";
import { ToolError } from "../../../contract/errors.js";

/** Parsing takes time in proportion to size times depth. */
const MAX_DEPTH = 1000;

/** Parses as a browser without scripts does. */
export function parseHtml(html: string): Document {
  let depth = 0;
  const treeAdapter = {
    ...adapter,
    onItemPop: () => void depth--,
    onItemPush() {
      if (++depth <= MAX_DEPTH) return;
      const message = `The page's elements are nested over ${MAX_DEPTH} deep, which is the limit.`;
      throw new ToolError("too_large", message, "Pass raw: true for its source.");
    },
  };
  return parse(html, { treeAdapter, scriptingEnabled: false });
}

export const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

export const isHeading = ({ name }: Element): boolean => /^h[1-6]$/.test(name);

export const hasClass = ({ attribs }: Element, pattern: RegExp): boolean =>
  attribs.class?.split(/\s+/).some((name) => pattern.test(name)) ?? false;

/** A `pre`, or what Doxygen writes in its place. */
export const isCodeBlock = (element: Element): boolean =>
  element.name === "pre" ||
  (element.attribs.class === "fragment" && element.children.some((child) => isTag(child) && hasClass(child, /^line$/)));

/** Only HTML's own white space collapses; a no-break space counts too, since a model would copy it into code. */
export const collapse = (text: string): string => text.replace(/[ \t\n\r\f\u00a0]+/g, " ");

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
