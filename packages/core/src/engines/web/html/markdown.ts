import Turndown from "turndown";
import { type Document, type Element, lineOf, oneLine, sizeLimit, visible } from "./parse.js";

const CODE_BLOCKS = 'pre, div.fragment:has(.line), div.tsd-signature, div[style*="white-space: pre;"]';
const LANGUAGE =
  /(?:^|\s)(?:language-|lang-|highlight-(?:source-)?|brush:\s*)(?!default|none|text|plain)([\w+#-]{1,30})/;

const backticksAround = (code: string, least: number) =>
  "`".repeat([...code.matchAll(/`+/g)].reduce((most, [run]) => Math.max(most, run.length + 1), least));

/** Turns each code block into a bare `pre` that holds its fence. Highlighters end lines with `<br>` or an element. */
export function fenceCode(document: Document): void {
  for (const block of document.querySelectorAll(CODE_BLOCKS)) {
    const around = [block.firstElementChild, block, block.parentElement, block.parentElement?.parentElement];
    const labels = around.map((at) => `lang-${at?.dataset.language ?? at?.dataset.lang ?? ""} ${at?.className}`);
    const language = LANGUAGE.exec(labels.join(" "))?.[1] ?? "";
    for (const lineBreak of block.querySelectorAll("br")) lineBreak.replaceWith("\n");
    for (const line of block.querySelectorAll("div, p, li, tr, code[class]:has(+ code)")) {
      if (!line.textContent?.endsWith("\n") && !line.nextSibling?.nodeValue?.startsWith("\n")) line.append("\n");
    }
    const code = (block.textContent ?? "")
      .replaceAll("\u00a0", " ")
      .replace(/^[ \t\n]*\n/, "")
      .trimEnd();
    const fence = backticksAround(code, 3);
    const pre = document.createElement("pre", {});
    pre.textContent = code && `${fence}${language}\n${code}\n${fence}`;
    block.replaceWith(pre);
  }
}

/**
 * Markdown for a model to copy from. Defuddle's own set-up of Turndown escapes `snake_case`, drops the title,
 * trims the first line of code, and puts code in a table on one line. A link's target is in `data-url`.
 */
export function toMarkdown(html: string): string {
  const turndown = new Turndown({ headingStyle: "atx", emDelimiter: "*", br: "", hr: "---" });
  turndown.escape = visible;
  const count = sizeLimit();
  const rule = (tags: string, write: (text: string, node: Element) => string) =>
    turndown.addRule(tags, {
      filter: (node) => tags.split(" ").includes(node.localName),
      replacement: (text, node) => count(write(text, node)),
    });
  rule("pre", (_, node) => `\n\n${node.textContent}\n\n`);
  rule("blockquote", (text) => `\n\n${text.trim().replace(/^/gm, "> ")}\n\n`);
  // A code span cannot hold a link, but a link can hold a code span.
  rule("code kbd samp tt", (text, node) => {
    if (node.querySelector("pre")) return text;
    const [code, link] = [lineOf(node), node.querySelector("a[data-url^=h]")];
    const [fence, gap] = [backticksAround(code, 1), code.includes("`") ? " " : ""];
    const span = fence + gap + code + gap + fence;
    return link && lineOf(link) === code ? `[${span}](${link.getAttribute("data-url")})` : span;
  });
  rule("h1 h2 h3 h4 h5 h6", (text, { nodeName }) => `\n\n${"#".repeat(Number(nodeName[1]))} ${oneLine(text)}\n\n`);
  rule("del s strike", (text) => `~~${text}~~`);
  rule("sup", (text) => (text.startsWith("[") ? text : `^${text}`));
  rule("input", (_, node) =>
    node.matches("[type=checkbox][disabled]") ? `[${node.hasAttribute("checked") ? "x" : " "}]` : "",
  );
  const numbers = new Map<Element, number>();
  rule("li", (text, node) => {
    // Javadoc lays its sections out as a list.
    if (/^\s*#{2,4} /.test(text)) return text;
    const list = node.parentNode;
    const number = numbers.get(list) ?? (Number(list.getAttribute("start")) || 1);
    numbers.set(list, number + 1);
    const marker = list.nodeName === "OL" ? `${number}. ` : "- ";
    return `${marker}${text.trim().replace(/\n(?=.)/g, `\n${" ".repeat(marker.length)}`)}\n`;
  });
  rule("a", (text, node) => {
    const url = node.getAttribute("data-url");
    if (!url || text.includes("```")) return /^[#¶§◆🔗\s]+$/u.test(text) ? "" : text;
    // A link around several blocks goes on their first line.
    return text.replace(/(#+ |- )?(.+)/, (_, marker = "", line) => `${marker}[${line}](${url})`);
  });
  rule("img", (_, node) => {
    const [alt, url] = [node.getAttribute("alt")?.trim() ?? "", node.getAttribute("data-url")];
    return alt && url ? `![${alt}](${url})` : alt;
  });
  const cells = new Map<Element, string>();
  rule("td th", (text, node) => {
    cells.set(node, text.trim());
    return text.includes("\n") ? `\n\n${text}\n\n` : `${text} `;
  });
  rule("tr", (text) => `\n\n${text.trim()}\n\n`);
  rule("table", (text, node) => `\n\n${dataTable(node, cells) ?? text}\n\n`);
  return turndown.turndown(html);
}

/** Undefined for a table that only lays out a page, or holds what does not fit in a cell of one line. */
function dataTable(table: Element, cells: Map<Element, string>): string | undefined {
  // Doxygen's signatures have a row for each parameter.
  if (table.className === "memname") return oneLine(Array.from(table.querySelectorAll("td"), lineOf).join(" "));
  if (table.matches("[role=presentation]") || table.querySelector("table, pre, h1, h2, h3, h4")) return undefined;
  const rows = Array.from(table.querySelectorAll("tr"), (row: Element): Element[] => Array.from(row.children));
  const grid: string[][] = rows.map(() => []);
  let spanned = 0;
  for (const [y, row] of rows.entries()) {
    let x = 0;
    for (const cell of row) {
      while (grid[y]?.[x] !== undefined) x++;
      const text = (cells.get(cell) ?? "").replace(/\n+/g, "<br>").replaceAll("|", "\\|");
      // Spans are bounded, as a small page could otherwise make a huge table.
      const span = (name: string) =>
        Math.min(spanned < 20_000 ? 50 : 1, Math.max(1, Number.parseInt(cell.getAttribute(name) ?? "", 10) || 1));
      const [width, height] = [span("colspan"), span("rowspan")];
      spanned += width * height - 1;
      // A short cell that spans rows is repeated, so that each row can be read alone.
      for (const [below, line] of grid.slice(y, y + height).entries()) {
        for (let step = 0; step < width; step++)
          line[x + step] = step ? "" : below && text.length > 200 ? "(as above)" : text;
      }
      x += width;
    }
  }
  const columns = grid.reduce((most, line) => Math.max(most, line.length), 0);
  // Markdown needs a header, and a row of data must not pass for one.
  const first = (table.querySelector("thead") || rows[0]?.at(-1)?.nodeName === "TH") && grid.shift();
  if (columns < 2 || (!first && grid.length < 2)) return undefined;
  const header = Array.from({ length: columns }, (_, x) => (first ? (first[x] ?? "") : ""));
  const lines = [header, header.map(() => "---"), ...grid].map((line) => `| ${line.join(" | ")} |`);
  return `${lineOf(table.querySelector("caption"))}\n\n${lines.join("\n")}`;
}
