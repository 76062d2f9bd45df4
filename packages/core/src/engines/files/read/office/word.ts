import mammoth from "mammoth";
import { SaxesParser } from "saxes";
import { otherText } from "./other-text.js";
import { type OfficeText, type Parts, pack } from "./parts.js";

const TEXT_PARTS =
  /^word\/(?:(?=charts\/chart\d|diagrams\/data)|(?=[^/]+$))(document|header|footer|footnotes|endnotes|comments|chart|diagram)/;
const EQUATION = /<m:oMath(Para)?[ >].*?<\/m:oMath\1>/gs;
/** mammoth drops what is inside these, such as the number in "Figure 1". */
const FIELD_TAG = /<\/?w:fldSimple\b[^>]*>/g;
const NUMBERS_NOTE = "Word numbers lists and headings as it draws them. Here they are counted anew or left out.";

export async function wordText(parts: Parts): Promise<OfficeText> {
  const { value: html } = await mammoth.convertToHtml(
    { buffer: pack(parts, (xml) => xml.replace(EQUATION, asRun).replace(FIELD_TAG, "")) },
    { convertImage: mammoth.images.imgElement(async () => ({ src: "" })), includeEmbeddedStyleMap: false },
  );
  const body = plainText(html);
  const isNumbered = /<ol><li>/.test(html) || /<w:pStyle w:val="Heading/.test(parts.get("word/numbering.xml") ?? "");
  const embeds = [...parts.values()].some((xml) => /<w:(altChunk|object)[ >]/.test(xml));
  return {
    view: "document",
    text: body + otherText(parts, TEXT_PARTS, body) || "[no text]\n",
    warnings: [isNumbered && NUMBERS_NOTE, embeds && "It embeds other files, which are not read."].filter(
      (warning) => warning !== false,
    ),
  };
}

/** mammoth drops equations. Their symbols are kept in place, though not their layout. */
function asRun(equation: string): string {
  const symbols = Array.from(equation.matchAll(/<m:t(?: [^>]*)?>([^<]*)/g), ([, text]) => text);
  return `<w:r><w:t xml:space="preserve">[equation, without its layout: ${symbols.join(" ")}]</w:t></w:r>`;
}

/** mammoth's HTML as lines: `# ` before a heading, `- ` or a number before an item, ` | ` between cells. */
function plainText(html: string): string {
  const parser = new SaxesParser({ fragment: true });
  const lines: string[] = [];
  let line = "";
  let prefix = "";
  /** The count of each open list's items. NaN for bullets. */
  const lists: number[] = [];
  const links: string[] = [];
  let cells = 0;
  const endLine = () => {
    // A table's row stays on one line.
    if (cells > 0) line = line.replace(/(?<! )$/, " ");
    else if (line.trim() !== "") {
      lines.push(prefix + line.trimEnd());
      [line, prefix] = ["", ""];
    }
  };
  parser.on("opentag", ({ name, attributes: { alt, href = "", colspan } }) => {
    if (/^(p|h\d|li|br|tr)$/.test(name)) endLine();
    if (name === "ul" || name === "ol") lists.push(name === "ol" ? 0 : Number.NaN);
    else if (name === "li") {
      const number = (lists.pop() ?? 0) + 1;
      const marker = `${"  ".repeat(lists.length)}${number ? `${number}.` : "-"} `;
      lists.push(number);
      if (cells > 0) line += marker;
      else prefix = marker;
    } else if (/^h\d$/.test(name) && cells === 0) prefix = `${"#".repeat(Number(name[1]))} `;
    else if (name === "td" || name === "th") {
      line += "| ".repeat(Math.min(Number(colspan) || 1, 64));
      cells++;
    } else if (name === "img") line += alt ? `[picture: ${alt}]` : "[picture]";
    else if (name === "a") links.push(String(href));
    else if (name === "sup") line += "^";
  });
  parser.on("text", (text) => {
    line += text;
  });
  parser.on("closetag", ({ name }) => {
    if (/^(p|h\d|li|td|th)$/.test(name)) endLine();
    if (name === "ul" || name === "ol") lists.pop();
    else if (name === "td" || name === "th") cells--;
    else if (name === "tr") {
      line += "|";
      endLine();
    } else if (name === "a") {
      const href = links.pop() ?? "";
      if (/^[^#]/.test(href) && !line.endsWith(href)) line += ` (${href})`;
    }
  });
  parser.write(html).close();
  endLine();
  return lines.map((each) => `${each}\n`).join("");
}
