import { unescape as percentDecode } from "node:querystring";
import { shorten } from "../../../contract/wording.js";
import { mainContent } from "./main-content.js";
import { toMarkdown } from "./markdown.js";
import { type Document, lineOf, parseHtml, sizeLimit } from "./parse.js";

export interface Page {
  title: string;
  content: string;
  /** Where in `content` the URL's fragment points. */
  anchor?: number;
  /** Where a `<meta>` refresh sends the reader at once. */
  movedTo?: string;
  /** It is a bot check, and not what was asked for. */
  isChallenge?: boolean;
}

/** A page that says more than this is neither a bot check nor a mere pointer to another. */
const STUB_LENGTH = 1000;
const CHALLENGE_TITLE =
  /^(just a moment|attention required!|checking your browser|making sure you're not a bot|verify(ing that)? you are (a )?human|are you a robot|client challenge|ddos-guard|vercel security checkpoint)/i;
const CHALLENGE_PARTS = "#challenge-form, #cf-challenge-running, #px-captcha, #anubis_challenge";
const ASKS_FOR_SCRIPTS = /^.{0,120}\b(enable|requires?|without|needs?) JavaScript\b.{0,120}$/is;

/** Stands in the text where the URL's fragment points. Unicode sets it aside for a program's own use. */
const ANCHOR = "\ufdd0";

export function convertPage({ html, url }: { html: string; url: string }): Page {
  const document = parseHtml(html);
  const first = (selector: string) => document.querySelector(selector);
  const title = shorten(lineOf(first("title:not(svg title)")) || lineOf(first("h1")), 200);
  const base = absolute(first("base[href]")?.getAttribute("href") ?? "", url) ?? url;
  const refresh = first('meta[http-equiv="refresh" i]')?.getAttribute("content") ?? "";
  const target = /^\s*[0-5]\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(refresh)?.[1];
  const isChallenge = CHALLENGE_TITLE.test(title) || first(CHALLENGE_PARTS) !== null;
  const mayNeedScripts = first("script") && !first("h1");

  markAnchor(document, percentDecode(new URL(url).hash.slice(1)));
  const count = sizeLimit();
  for (const link of document.querySelectorAll("a[href], img")) {
    const href = link.getAttribute("href") ?? link.getAttribute("src") ?? "";
    link.setAttribute("data-url", count(linkTarget(href, base, url) ?? ""));
  }
  const marked = toMarkdown(mainContent(document));
  const content = marked.replace(ANCHOR, "");
  const anchor = marked.lastIndexOf("\n", marked.indexOf(ANCHOR)) + 1;
  if (content.length > STUB_LENGTH) return { title, content, anchor };
  const movedTo = target && linkTarget(target, base, url);
  return { title, content: mayNeedScripts && ASKS_FOR_SCRIPTS.test(content) ? "" : content, movedTo, isChallenge };
}

/** Snippets of HTML as plain lines. */
export const plainTexts = (snippets: string[]) => snippets.map((snippet) => lineOf(parseHtml(snippet).body));

/** Marks the first text at or after the element that a fragment names, so that the mark changes no layout. */
function markAnchor(document: Document, id: string): void {
  const walker = document.createTreeWalker(document.body);
  let isReached = false;
  for (let node = id && walker.nextNode(); node; node = walker.nextNode()) {
    isReached ||= ["id", "name"].some((name) => node.getAttribute?.(name) === id);
    if (!isReached || node.nodeType !== node.TEXT_NODE || !/[\p{L}\p{N}]/u.test(node.nodeValue ?? "")) continue;
    node.nodeValue = node.nodeValue?.replace(/[\p{L}\p{N}]/u, `$&${ANCHOR}`) ?? "";
    return;
  }
}

const absolute = (href: string, base: string) => (URL.canParse(href, base) ? new URL(href, base).href : undefined);

/** Links within the page lead nowhere new, and on a reference page they would double its length. */
function linkTarget(href: string, base: string, page: string): string | undefined {
  const url = absolute(href, base);
  if (!url || !/^(https?|ftp|mailto):/.test(url) || url.split("#")[0] === page.split("#")[0]) return undefined;
  const isBalanced = url.split("(").length === url.split(")").length;
  return isBalanced ? url : url.replaceAll("(", "%28").replaceAll(")", "%29");
}
