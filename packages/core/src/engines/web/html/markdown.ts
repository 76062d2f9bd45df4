import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { groupDigits } from "../../../contract/wording.js";
import { codeBlock, codeSpan } from "./code.js";
import type { Selection } from "./main-content.js";
import { isNoise } from "./measure.js";
import { cellsOf, dataTable, isDataTable } from "./table.js";
import { collapse, isCodeBlock, isHeading, isTitle, names, outermost, pastLimit, textOf } from "./tree.js";

const BLOCKS = names(`address article aside blockquote caption center dd details dialog div dl dt fieldset figcaption
  figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol p pre section summary table tbody td
  textarea tfoot th thead tr ul`);
const CODE = names("code kbd samp tt");
/** Nesting, spans and a long base URL each let a small page make a huge text. */
const MAX_WRITTEN = 50_000_000;
const PERMALINK_SIGNS = /[#¶§◆🔗]/gu;
const MARKS = new Map(Object.entries({ b: "**", strong: "**", em: "*", i: "*", del: "~~", s: "~~", strike: "~~" }));

/**
 * Writes Markdown for a model to read, not for a renderer: nothing is escaped, so that `snake_case` and `a * b` can be
 * copied as they stand.
 */
export class MarkdownWriter {
  readonly #holdsBlocks = new Map<Element, boolean>();
  #written = 0;

  constructor(
    private readonly dropped: Selection["dropped"],
    /** Gives a link's absolute URL, or undefined where only its text is wanted. */
    private readonly target: (href: string) => string | undefined,
  ) {}

  write(parent: Element): string {
    return this.#blocks(parent).join("\n\n");
  }

  readonly #keeps = (element: Element) => !this.dropped.has(element) && !isNoise(element);

  /** Text counts again at each level that indents it, as that is the work done. */
  #counted(text: string): string {
    this.#written += text.length;
    if (this.#written > MAX_WRITTEN) throw pastLimit(`takes over ${groupDigits(MAX_WRITTEN)} characters to convert`);
    return text;
  }

  #resolve(href: string): string | undefined {
    const url = this.target(href);
    return url && this.#counted(url);
  }

  #blocks(parent: Element, blocks: string[] = []): string[] {
    let line = "";
    const endLine = () => {
      const paragraph = tidy(line);
      if (paragraph) blocks.push(paragraph);
      line = "";
    };
    for (const child of parent.children) {
      if (isTag(child) && this.#isBlock(child)) {
        endLine();
        const block = this.#ownBlock(child);
        if (block === undefined) this.#blocks(child, blocks);
        else if (block) blocks.push(this.#counted(block));
      } else line += this.#inline(child);
    }
    endLine();
    return blocks;
  }

  #isBlock(element: Element): boolean {
    if (!this.#keeps(element)) return false;
    if (BLOCKS.has(element.name)) return true;
    const holds =
      this.#holdsBlocks.get(element) ?? element.children.some((child) => isTag(child) && this.#isBlock(child));
    this.#holdsBlocks.set(element, holds);
    return holds;
  }

  /** Undefined for an element that only groups others. */
  #ownBlock(element: Element): string | undefined {
    const { name } = element;
    if (isCodeBlock(element) || name === "textarea") return codeBlock(element);
    // Javadoc lays whole sections out as nested lists.
    if (name === "ul" && outermost(element, isHeading).length > 0) return undefined;
    if (name === "ul" || name === "ol" || name === "menu") return this.#list(element);
    if (name === "tr") return this.#layoutRow(element);
    if (name === "blockquote") return this.write(element).replace(/^(?=.|\n)/gm, "> ");
    if (name === "a") return this.#linkedBlocks(element);
    if (isHeading(element)) {
      const text = this.write(element).replace(/\n+/g, " ");
      return text && `${"#".repeat(isTitle(element) ? 1 : Number(name[1]))} ${text}`;
    }
    // Doxygen's signatures, with a row for each parameter.
    if (name === "table" && element.attribs.class === "memname") return this.write(element).replace(/\n+/g, " ");
    if (name !== "table" || !isDataTable(element)) return undefined;
    const captions = element.children.filter(isTag).filter((child) => child.name === "caption");
    const table = dataTable(element, this.#keeps, (cell) => this.write(cell));
    return [...captions.map((caption) => this.write(caption)), table].join("\n\n");
  }

  #list(list: Element): string {
    let number = Number.parseInt(list.attribs.start ?? "", 10) || 1;
    const items = list.children.map((child) => {
      if (!isTag(child)) return tidy(this.#inline(child));
      if (!this.#keeps(child)) return "";
      // Pages put sub-lists and code straight into a list, beside its items.
      if (child.name !== "li") return indent(this.#ownBlock(child) ?? this.write(child), "  ");
      const blocks = this.#blocks(child);
      const text = blocks.reduce((all, block) => `${all}${/^(-|1\.) /.test(block) ? "\n" : "\n\n"}${block}`, "");
      const marker = list.name === "ol" ? `${number++}. ` : "- ";
      return text && marker + indent(text.trimStart(), " ".repeat(marker.length)).trimStart();
    });
    return items.filter(Boolean).join("\n");
  }

  /** Cells that hold no blocks belong on one line, such as a type and a name. */
  #layoutRow(row: Element): string | undefined {
    const cells = cellsOf(row).filter(this.#keeps);
    if (cells.some((cell) => cell.children.some((child) => isTag(child) && this.#isBlock(child)))) return undefined;
    return tidy(cells.map((cell) => this.#inline(cell)).join(" "));
  }

  /** A card: the link goes on its first line. */
  #linkedBlocks(link: Element): string {
    const url = this.#resolve(link.attribs.href ?? "");
    const text = this.write(link);
    if (!url || text.startsWith("```")) return text;
    return text.replace(/^(#+ |- )?(.+)/, (_, marker = "", line) => `${marker}[${line}](${url})`);
  }

  #inline(node: AnyNode, inCode = false): string {
    if (isText(node)) return collapse(node.data);
    if (isTag(node) && isTaskBox(node)) return "checked" in node.attribs ? "[x] " : "[ ] ";
    if (!isTag(node) || !this.#keeps(node)) return "";
    const { name, attribs } = node;
    if (name === "br") return inCode ? " " : "\n";
    if (name === "img") return this.#image(node);
    if (name === "math" && attribs.alttext) return codeSpan(collapse(attribs.alttext));
    const inner = node.children.map((child) => this.#inline(child, inCode || CODE.has(name))).join("");
    if (inCode) return inner;
    if (CODE.has(name)) return this.#linked(soleLink(node), around(inner, codeSpan));
    if (name === "sup") return around(inner, (text) => (text.startsWith("[") ? text : `^${text}`));
    const mark = MARKS.get(name);
    if (mark) return around(inner, (text) => (text.startsWith("`") ? text : mark + text + mark));
    if (name !== "a" || attribs.href === undefined) return inner;
    return isPermalink(node) && !this.#resolve(attribs.href)
      ? inner.replace(PERMALINK_SIGNS, "")
      : this.#linked(node, inner);
  }

  #linked(link: Element | undefined, label: string): string {
    const url = link?.attribs.href !== undefined && this.#resolve(link.attribs.href);
    return url ? around(label, (text) => (text === url ? url : `[${text}](${url})`)) : label;
  }

  /** Logos, arrows and images with no description are decoration. */
  #image({ attribs }: Element): string {
    const alt = collapse(attribs.alt ?? "").trim();
    if (!alt || /\blogo\b/i.test(alt) || /^[<>|\s-]+$/.test(alt)) return "";
    const url = this.#resolve(attribs.src ?? "");
    return url ? `![${alt}](${url})` : alt;
  }
}

const isPermalink = (link: Element) => collapse(textOf(link)).replace(PERMALINK_SIGNS, "").trim() === "";

/** A box that can be clicked is a control, such as a theme's switch for a menu. */
const isTaskBox = ({ name, attribs }: Element) =>
  name === "input" && attribs.type === "checkbox" && "disabled" in attribs;

/** A code span cannot hold a link, but a link can hold a code span. */
function soleLink({ children: [child, other] }: Element): Element | undefined {
  return child && !other && isTag(child) && child.name === "a" ? child : undefined;
}

const tidy = (line: string) =>
  line
    .replace(/ {2,}/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

const indent = (text: string, margin: string) => text.replace(/^(?=.)/gm, margin);

/** Marks up a text, and leaves the space around it outside. */
function around(text: string, markUp: (core: string) => string): string {
  const core = text.trim();
  const start = text.length - text.trimStart().length;
  return core ? text.slice(0, start) + markUp(core) + text.slice(start + core.length) : text;
}
