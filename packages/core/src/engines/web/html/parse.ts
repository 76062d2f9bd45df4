import { DOMParser } from "linkedom";
import { defaultTreeAdapter, parse, serialize } from "parse5";
import { ToolError } from "../../../contract/errors.js";

declare const parser: DOMParser;
export type Document = ReturnType<typeof parser.parseFromString<"text/html">>;
export type Element = Document["body"];

/**
 * Parses as a browser without scripts does. parse5 goes first because it can be stopped at a limit,
 * and closes open tags: linkedom alone reads `<td><p>a<td>b` as one cell inside another.
 */
export function parseHtml(html: string): Document {
  let [depth, elements, work] = [0, 0, 0];
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(...parts) {
      if (++elements > 500_000) throw pastLimit("has over 500,000 elements");
      work += depth;
      if (work > 10_000_000) throw pastLimit("has too many deeply nested elements to convert");
      return defaultTreeAdapter.createElement(...parts);
    },
    onItemPop: () => void depth--,
    onItemPush() {
      if (++depth > 1000) throw pastLimit("has elements nested over 1,000 deep");
    },
  };
  const options = { treeAdapter, scriptingEnabled: false };
  return new DOMParser().parseFromString(serialize(parse(html, options), options), "text/html");
}

/** Counts the texts that pass through it. Nesting, spans and a long base URL each let a small page make a huge one. */
export function sizeLimit(written = 0) {
  return (text: string): string => {
    written += text.length;
    if (written > 50_000_000) throw pastLimit("takes over 50 million characters to convert");
    return text;
  };
}

const pastLimit = (fact: string) =>
  new ToolError("too_large", `The page ${fact}, which is the limit.`, "Pass raw: true for its source.");

/** Unseen break points and no-break spaces go: a model would copy them into code. */
export const visible = (text: string) => text.replace(/[\u00ad\u200b]/g, "").replaceAll("\u00a0", " ");
export const oneLine = (text: string) => visible(text).replace(/\s+/g, " ").trim();
export const lineOf = (node: Element | null): string => oneLine(node?.textContent ?? "");
