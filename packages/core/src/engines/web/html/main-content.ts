import { type Element, isTag } from "domhandler";
import { isFurniture } from "./furniture.js";
import { isHidden, Measures } from "./measure.js";
import { isCodeBlock, isHeading, isInside, isTitle, lineOf, outermost } from "./tree.js";

/** Less text than this may be a mere banner. */
const LITTLE = 500;
const CONTENTS_HEADING = /^((table of )?contents|on this page)\W*$/i;

export interface Selection {
  root: Element;
  /** The elements under `root` to leave out. */
  dropped: ReadonlySet<Element>;
  /** The length of the text that is left. */
  size: number;
}

/** Chooses what a reader came for. In doubt it keeps: a stray menu costs tokens, a lost example costs the task. */
export function mainContent(body: Element): Selection {
  const measures = new Measures();
  const whole = measures.of(body).text;
  const main = select(mainElement(body, measures), measures, { withHidden: false });
  if (main.size >= LITTLE && main.size >= whole / 10) return main;
  const wider = select(body, measures, { withHidden: true });
  if (wider.size > main.size * 2 + 100) return wider;
  const isAlmostNothing = main.size === 0 || (main.size < 100 && whole > main.size * 50 + LITTLE);
  return isAlmostNothing ? { root: body, dropped: new Set(), size: whole } : main;
}

function mainElement(body: Element, measures: Measures): Element {
  const visible = (test: (element: Element) => boolean) =>
    outermost(body, test).filter((element) => !isHidden(element) && !isInside(element, isHidden));
  const [main, otherMain] = visible(({ name, attribs }) => name === "main" || attribs.role === "main");
  if (main && !otherMain) return main;
  const [article, otherArticle] = visible(({ name }) => name === "article");
  const isTheSubject =
    article &&
    !otherArticle &&
    measures.prose(article) > measures.prose(body) * 0.7 &&
    measures.of(article).codeBlocks === measures.of(body).codeBlocks;
  return isTheSubject ? article : body;
}

function select(root: Element, measures: Measures, { withHidden }: { withHidden: boolean }): Selection {
  const menus = new Set(root.name === "body" ? menusAboveTitle(root, measures) : []);
  const isDropped = (element: Element) => {
    if (menus.has(element)) return true;
    const measure = measures.of(element);
    // Tabs hide all their examples but one.
    const isTab = measure.codeBlocks > 0 || element.attribs.role === "tabpanel";
    if (!withHidden && !isTab && isHidden(element)) return true;
    // An unclosed <nav> or <header> swallows the page.
    const holdsThePage = measures.prose(element) > Math.max(LITTLE, measures.prose(root) / 2);
    return !holdsThePage && isFurniture(element, measure);
  };
  const stops = outermost(root, (element) => isCodeBlock(element) || isDropped(element));
  const dropped = stops.filter((element) => !isCodeBlock(element)).flatMap(withContentsHeading);
  const size = dropped.reduce((left, element) => left - measures.of(element).text, measures.of(root).text);
  return { root, dropped: new Set(dropped), size };
}

/** The heading of a table of contents often stands before it, not in it. */
function withContentsHeading(element: Element): Element[] {
  let before = element.prev;
  while (before && !isTag(before)) before = before.prev;
  return before && isHeading(before) && CONTENTS_HEADING.test(lineOf(before)) ? [before, element] : [element];
}

/** On a page with no landmarks, a run of nothing but links that comes before the title is a menu, whatever its name. */
function menusAboveTitle(body: Element, measures: Measures): Element[] {
  const above: Element[] = [];
  for (let holder: Element | undefined = body; holder && !isTitle(holder); ) {
    const children: Element[] = holder.children.filter(isTag);
    const next = children.findIndex((child) => measures.of(child).titles > 0);
    for (const child of children.slice(0, Math.max(0, next))) above.push(child);
    holder = children[next];
  }
  return above.filter((element) => {
    const { text, linkText, links, codeBlocks } = measures.of(element);
    return links >= 3 && linkText > text * 0.8 && codeBlocks === 0;
  });
}
