import { unescape as percentDecode } from "node:querystring";
import { selectOne } from "css-select";
import { type AnyNode, type Document, type Element, Text } from "domhandler";
import { shorten } from "../../../contract/wording.js";
import type { Page } from "../page.js";
import { mainContent } from "./main-content.js";
import { MarkdownWriter } from "./markdown.js";
import { lineOf, outermost, parseHtml } from "./tree.js";

/** A page that says more than this is neither a bot check nor a mere pointer to another. */
const STUB_LENGTH = 1000;
const CHALLENGE_TITLE =
  /^(just a moment|attention required!|checking your browser|making sure you're not a bot|verify(ing that)? you are (a )?human|are you a robot|client challenge|ddos-guard|vercel security checkpoint)/i;
const CHALLENGE_PARTS = "#challenge-form, #cf-challenge-running, #px-captcha, #anubis_challenge";
const ASKS_FOR_SCRIPTS = /^.{0,120}\b(enable|requires?|without|needs?) JavaScript\b.{0,120}$/is;

/** Stands in the text where the URL's fragment points. The parser lets none through from the page itself. */
const ANCHOR = "\0";

const first = (selector: string, document: Document) => selectOne<AnyNode, Element>(selector, document);

export function convertPage({ html, url }: { html: string; url: string }): Page {
  const document = parseHtml(html);
  const body = first("body", document);
  const title = shorten(lineOf(first("title:not(svg title)", document)) || lineOf(first("h1", document)), 200);
  if (!body) return { title, content: "" };

  const { root, dropped } = mainContent(body);
  markAnchor(root, new URL(url).hash);
  const base = absolute(first("base[href]", document)?.attribs.href ?? "", url) ?? url;
  const marked = new MarkdownWriter(dropped, (href) => linkTarget(href, base, url)).write(root);
  const content = marked.replace(ANCHOR, "");
  const anchor = marked.lastIndexOf("\n", marked.indexOf(ANCHOR)) + 1;
  if (content.length > STUB_LENGTH) return { title, content, anchor };
  return {
    title,
    content: ASKS_FOR_SCRIPTS.test(content) && first("script", document) && !first("h1", document) ? "" : content,
    movedTo: refreshTarget(document, base, url),
    isChallenge: CHALLENGE_TITLE.test(title) || first(CHALLENGE_PARTS, document) !== null,
  };
}

/** Snippets of HTML as plain lines. */
export function plainTexts(snippets: string[]): string[] {
  return snippets.map((snippet) => lineOf(parseHtml(snippet)));
}

/** Marks the first text at or after the element that a fragment names, so that the mark changes no layout. */
function markAnchor(root: Element, hash: string): void {
  const id = percentDecode(hash.slice(1));
  const [target] = id ? outermost(root, ({ attribs }) => attribs.id === id || attribs.name === id) : [];
  for (let node: AnyNode | undefined = target; node; node = following(node)) {
    if (!(node instanceof Text) || !/[\p{L}\p{N}]/u.test(node.data)) continue;
    node.data = node.data.replace(/[\p{L}\p{N}]/u, `$&${ANCHOR}`);
    return;
  }
}

function following(node: AnyNode): AnyNode | undefined {
  if ("children" in node && node.children[0]) return node.children[0];
  for (let at: AnyNode | null = node; at; at = at.parent) if (at.next) return at.next;
  return undefined;
}

function absolute(href: string, base: string): string | undefined {
  return URL.canParse(href, base) ? new URL(href, base).href : undefined;
}

const withoutFragment = (url: string) => url.split("#")[0];

/** Links within the page lead nowhere new, and on a reference page they would double its length. */
function linkTarget(href: string, base: string, page: string): string | undefined {
  const url = absolute(href, base);
  if (!url || !/^(https?|ftp|mailto):/.test(url) || withoutFragment(url) === withoutFragment(page)) return undefined;
  const isBalanced = url.split("(").length === url.split(")").length;
  return isBalanced ? url : url.replaceAll("(", "%28").replaceAll(")", "%29");
}

function refreshTarget(document: Document, base: string, page: string): string | undefined {
  const order = first('meta[http-equiv="refresh" i]', document)?.attribs.content ?? "";
  const target = /^\s*[0-5]\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(order)?.[1];
  return target && linkTarget(target, base, page);
}
