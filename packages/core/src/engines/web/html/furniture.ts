import type { Element } from "domhandler";
import type { Measure } from "./measure.js";
import { hasClass, isInside, names } from "./tree.js";

const ROLES = names("navigation banner contentinfo search dialog alertdialog menu menubar toolbar");
const SECTIONS = names("main article section");
const BOXES = names("div ul ol table td center details form header");

/** Words in a class or id. They only raise a suspicion, as pages also use them for their subject. */
const SUSPECT =
  /\b(nav(bar|header|footer|igation|path|row\d)?|(main|sub|search)?menu|side ?bar|sphinxsidebar|breadcrumbs?|pagination|pager|footer|masthead|skip|share|social|(top|bottom)lang|quickview|gtoc|tagline|related|edit ?(this|page|link|section))\b/;
const PAGE_HEADER = /^(site |page |top )?(header|banner|path)$/;
const NOTICE = /\b(cookies? (banner|bar|consent|notice|popup)|consent banner|advert(isement)?|ads?|newsletter)\b/;
const CONTENTS = /\b(toc|contents|on this page)\b/;

/** Whether an element is there to get round the site: menus, side bars, footers, a table of this page's contents. */
export function isFurniture(element: Element, { text, linkText, links, innerLinks, codeBlocks, titles }: Measure) {
  const { name, attribs } = element;
  if (codeBlocks > 0) return false;
  if (name === "nav" || name === "dialog" || ROLES.has(attribs.role ?? "")) return true;
  const isMostlyLinks = linkText > text * 0.5;
  const isPageWide = () => !isInside(element, (outer) => SECTIONS.has(outer.name) || outer.attribs.role === "main");
  if (name === "footer" || name === "aside" || attribs.role === "complementary") {
    return isPageWide() || (isMostlyLinks && !hasClass(element, /footnote|admonition|callout/));
  }
  if (titles > 0) return false;
  if (name === "header" && isPageWide()) return true;
  if (name === "a") return innerLinks > 0 && /\bskip\b/.test(wordsOf(attribs.class));
  // A section's id comes from its heading, which may well be "Navigation".
  if (!BOXES.has(name) || hasClass(element, /^sect(ion|\d)$/)) return false;

  const labels = [wordsOf(attribs.id), wordsOf(attribs.class)];
  const isNamed = (pattern: RegExp) => labels.some((label) => pattern.test(label));
  if (isNamed(CONTENTS) && isMostlyLinks && innerLinks > links * 0.8) return true;
  if (isNamed(NOTICE) && text < 600) return true;
  const isSuspect = isNamed(SUSPECT) || (isNamed(PAGE_HEADER) && isPageWide());
  return isSuspect && (isMostlyLinks || (text - linkText < 300 && (links > 0 || isPageWide())));
}

function wordsOf(label = ""): string {
  return label
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_-]+/g, " ")
    .toLowerCase();
}
