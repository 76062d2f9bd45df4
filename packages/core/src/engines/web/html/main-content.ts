import defuddle from "defuddle";
import { fenceCode } from "./markdown.js";
import { type Document, type Element, lineOf } from "./parse.js";

const NEVER_TEXT = `base, script, style, template, svg, canvas, iframe, object, select, rp, annotation, .katex-html, .hideme,
  .linenos:not(pre, div), .lineno, span.line-number, span.ln, span.lnt, .gutter:not(:has(p)), .rouge-gutter, .ttc`;
const HIDDEN = '[hidden]:not([hidden=until-found], [role=tabpanel]), [style*="display:none"], [style*="display: none"]';
const CHROME = `nav, dialog, noscript, [role=navigation], [role=dialog], [role=contentinfo], .footer, #footer,
  a[class*=skip], body > a[href^="#"],
  :is(footer, aside):not(main *, article *, section *, [role=main] *), [class*=cookie-banner], [class*=consent]`;
const BOXES = /^(div|ul|ol|table|header|footer|aside|form|details)$/;
/** Defuddle removes these whatever they hold. */
const REMOVED_TAGS = /^(nav|header|footer|aside|form|fieldset|label|dialog|noscript|textarea)$/;
/** Navigation of documentation generators that Defuddle does not know. */
const MENUS =
  ".navheader, .navfooter, .sphinxsidebar, .related, .toplang, .bottomlang, .mainmenu, .tagline, #quickview, #gtoc";

// Its types describe an ES module, and its code is CommonJS.
const Defuddle = defuddle as unknown as typeof defuddle.default;
const OPTIONS = {
  // No requests, and no readers for single sites, which make some.
  useAsync: false,
  url: "about:blank",
  contentSelector: "body",
  // These steps guess at what an article needs, and rewrite or drop parts of a reference page.
  standardize: false,
  removeLowScoring: false,
  removeContentPatterns: false,
  removeSmallImages: false,
};

/** The HTML of what a reader came for. In doubt it keeps: a stray menu costs tokens, a lost example costs the task. */
export function mainContent(document: Document): string {
  const { body } = document;
  for (const element of document.querySelectorAll(NEVER_TEXT)) element.remove();
  for (const button of body.querySelectorAll("button")) {
    // An accordion's heading is a button.
    const isTitle = button.closest("h1, h2, h3, h4, h5, h6") && !/^copy\b/i.test(lineOf(button));
    button.replaceWith(isTitle ? lineOf(button) : "");
  }
  fenceCode(document);
  for (const title of body.querySelectorAll(".headertitle")) title.outerHTML = `<h1>${title.innerHTML}</h1>`;
  const whole = body.innerHTML;
  const wholeLength = proseLength(whole);
  for (const menu of body.querySelectorAll(MENUS))
    if (!menu.querySelector("pre, h1") && proseLength(menu.innerHTML) < 500) menu.remove();
  const mains = body.querySelectorAll(":is(main, [role=main]):not([hidden], main *, [role=main] *)");
  const root = (mains.length === 1 && mains[0]) || body;
  if (root !== body) body.replaceChildren(root);
  protectContent(body, root === body);
  const { content } = new Defuddle(document, OPTIONS).parse();
  // An unclosed <nav> swallows the page, and some pages hide their text until a script shows it.
  const kept = proseLength(content);
  const isMostlyLost = wholeLength > kept * 2 + 100 && (kept < 500 || kept < wholeLength / 10);
  return isMostlyLost || !/>\s*[^<\s]/.test(content) ? whole : content;
}

const proseLength = (html: string) => html.replace(/<a [^<>]*>[^<]*|<[^<>]*>|\s/g, "").length;

/**
 * Defuddle removes elements by their names, which documentation also uses for its subject: `id="error-handling"`,
 * `class="alert"`, a cross-reference. So only boxes of links with no code, title or sentence keep their names.
 */
function protectContent(root: Element, isWholePage: boolean): void {
  const content = new Set<Element>([root]);
  const titles = isWholePage ? /^(h1|dt|th)$/ : /^(h\d|dt|th)$/;
  const elements = [...root.querySelectorAll("*")];
  const excluded = new Set<Element | null>(root.querySelectorAll(`${CHROME}, ${HIDDEN}`));
  for (const element of elements) {
    if (excluded.has(element.parentElement)) excluded.add(element);
    const words = [...element.childNodes].map((node) => (node.nodeType === node.TEXT_NODE ? lineOf(node) : ""));
    const isText = titles.test(element.localName) || (element.localName !== "a" && words.join("").length > 40);
    if (element.localName !== "pre" && (!isText || excluded.has(element))) continue;
    for (let at: Element | null = element; at && !content.has(at); at = at.parentElement) content.add(at);
  }
  // Where no landmark says so, links that come before the title are a menu.
  for (let at = isWholePage ? root.querySelector("h1") : null; at && at !== root; ) {
    const next: Element | null = at.previousElementSibling ?? at.parentElement;
    if (!content.has(at) && at.querySelectorAll("a").length > 2) at.remove();
    at = next;
  }
  for (const hidden of root.querySelectorAll(HIDDEN)) if (!content.has(hidden)) hidden.remove();
  for (const element of elements) {
    const mayBeMenu = BOXES.test(element.localName) && element.getElementsByTagName("a").length > 0;
    if (!content.has(element) && (mayBeMenu || excluded.has(element))) continue;
    if (element.className === "memname") continue;
    for (const name of ["id", "class", "role", "href", "rel", "hidden", "style", "aria-hidden"])
      element.removeAttribute(name);
    if (!REMOVED_TAGS.test(element.localName)) continue;
    const box = element.ownerDocument.createElement("div");
    for (const child of element.childNodes) box.append(child);
    element.replaceWith(box);
  }
}
