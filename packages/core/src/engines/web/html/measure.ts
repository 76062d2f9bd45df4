import { type Element, isTag, isText } from "domhandler";
import { hasClass, isCodeBlock, isHeading, isInside, isTitle, lineOf, names } from "./tree.js";

const NEVER_TEXT = names(`script style template svg canvas iframe object embed audio video
  select datalist input rp annotation annotation-xml`);
const DECORATION = /^(linenos?|linenodiv|line-?numbers?-rows|line-?number|gutter|rouge-gutter|lnt?|katex-html)$/;
/** The labels of rustdoc's and RDoc's folding controls. */
const FOLD_LABEL = /^(hideme|method-click-advice)$/;

/** What an element holds. Lengths leave out white space. */
export interface Measure {
  text: number;
  linkText: number;
  links: number;
  /** Links to a place on this page. */
  innerLinks: number;
  codeBlocks: number;
  titles: number;
}

/** Whether an element is no part of what a page says, wherever it stands: scripts, controls, line numbers. */
export function isNoise(element: Element): boolean {
  if (NEVER_TEXT.has(element.name)) return true;
  // An accordion's heading is a button.
  if (element.name === "button") return !isInside(element, isHeading) || /^(copy\b|$)/i.test(lineOf(element));
  if (element.name === "span") return hasClass(element, DECORATION) || hasClass(element, FOLD_LABEL);
  if (element.name === "summary") return hasClass(element, FOLD_LABEL);
  return element.name === "td" && hasClass(element, DECORATION);
}

export function isHidden({ name, attribs }: Element): boolean {
  const isStyledAway = /display\s*:\s*none|visibility\s*:\s*hidden/i.test(attribs.style ?? "");
  return isStyledAway || name === "noscript" || ("hidden" in attribs && attribs.hidden !== "until-found");
}

/** Measures each element once, so that judging a whole page takes linear time. */
export class Measures {
  readonly #known = new Map<Element, Measure>();

  of(element: Element): Measure {
    const known = this.#known.get(element);
    if (known) return known;
    const sum = { text: 0, linkText: 0, links: 0, innerLinks: 0, codeBlocks: 0, titles: 0 };
    for (const child of element.children) {
      if (isText(child)) sum.text += child.data.replace(/\s+/g, "").length;
      else if (isTag(child) && !isNoise(child)) add(sum, this.of(child));
    }
    const href = element.name === "a" ? element.attribs.href : undefined;
    if (href !== undefined) Object.assign(sum, { linkText: sum.text, links: 1, innerLinks: Number(href[0] === "#") });
    if (isCodeBlock(element)) sum.codeBlocks = 1;
    if (isTitle(element)) sum.titles = 1;
    this.#known.set(element, sum);
    return sum;
  }

  /** The length of the text outside links. */
  prose(element: Element): number {
    const { text, linkText } = this.of(element);
    return text - linkText;
  }
}

function add(sum: Measure, part: Measure): void {
  sum.text += part.text;
  sum.linkText += part.linkText;
  sum.links += part.links;
  sum.innerLinks += part.innerLinks;
  sum.codeBlocks += part.codeBlocks;
  sum.titles += part.titles;
}
