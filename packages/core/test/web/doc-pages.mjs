// Real documentation from Debian's packages, which .ci/setup/web.sh unpacks. The benchmark uses it too.
import { homedir } from "node:os";
import path from "node:path";
import { parseHTML } from "linkedom";

const cache =
  process.env.CI_CACHE ?? path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), ".cache"), "devtools-kit-ci");
export const DOCS = path.join(cache, "doc-pages-1/usr/share");

/** The page, a selector for its main text, and words that only its navigation has. */
export const PAGES = [
  ["doc/python3.11/html/library/json.html", "div.body", ["Previous topic", "Report a Bug"]],
  ["doc/python3.11/html/tutorial/controlflow.html", "div.body", ["Next topic", "Show Source"]],
  ["doc/python-flask-doc/html/quickstart.html", "div.body", ["Quick search", "Created using"]],
  ["doc/nodejs/api/path.html", "#apicontent", ["Assertion testing", "View on single page", "Table of contents"]],
  ["doc/git-doc/git-rebase.html", "#content", ["Last updated"]],
  ["doc/postgresql-doc-15/html/queries-with.html", "div.sect1", ["[Prev]", "[Home]"]],
  ["doc/sqlite3/lang_createtable.html", "div.fancy", ["Purchase", "Choose any three"]],
  ["doc/apache2-doc/manual/en/rewrite/remapping.html", "div.section", ["Sitemap", "Available Languages"]],
  ["doc/mkdocs/html/user-guide/writing-your-docs.html", "[role=main]", ["Keyboard Shortcuts", "Getting Started"]],
  ["doc/cargo/doc/syn/index.html", "main .top-doc", ["All Items", "Version 1."]],
  ["doc/libcommons-lang3-java/api/org/apache/commons/lang3/Validate.html", "main", ["Skip navigation", "[Overview]"]],
  ["debian-reference/ch06.en.html", "div.chapter", ["![Prev]", "![Home]"]],
];

// The scorer must not favour one way of writing Markdown: marks, tags, indentation and link targets do not count.
const LINK_TARGET = /\]\(<?(\([^()\s]*\)|\\.|[^()\s])*(\s+"(\\.|[^"])*")?\)/g;
const MARKUP =
  /!\[[^\]]*(?=\])|<\/?(a|br|code|em|img|p|span|strong|su[bp]|t[dhr]|table|tbody)\b[^<>]*>|&(lt|gt|amp|quot|nbsp|#x?[\da-f]+);|```.*/g;
const FENCED = /(`{3,}).*\n([\s\S]*?)\n[\s>]*\1$/gm;
const FOOTNOTE = "\ufffc";
const NAVIGATION = /Available Languages|\[Contents\]\[Index\]/;
const letters = (text) =>
  text
    .replace(MARKUP, "")
    .replace(LINK_TARGET, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
const unspaced = (text) => text.replace(/[\s>\u200b]/g, "");

/** What `markdown` lacks of a page, as told by another parser than the product's. */
export function losses(html, selector, markdown) {
  const { document } = parseHTML(html);
  for (const control of document.querySelectorAll("button, input, script")) control.remove();
  for (const mark of document.querySelectorAll(".footnote-reference")) mark.textContent = FOOTNOTE;
  const textsOf = (tag) => [...document.querySelectorAll(`${selector} ${tag}`)].map((element) => element.textContent);
  const paragraphs = ["p", "div.block"].flatMap(textsOf).filter((text) => text.length > 60 && !NAVIGATION.test(text));
  const blocks = textsOf("pre").filter((text) => text.trim());
  const prose = letters(markdown);
  const code = unspaced([...markdown.matchAll(FENCED)].map((match) => match[2]).join(""));
  return {
    paragraphs: paragraphs.length,
    blocks: blocks.length,
    lostParagraphs: paragraphs.filter((text) => !text.split(FOOTNOTE).every((part) => prose.includes(letters(part)))),
    lostBlocks: blocks.filter((text) => !text.split("\n").every((line) => code.includes(unspaced(line)))),
  };
}
