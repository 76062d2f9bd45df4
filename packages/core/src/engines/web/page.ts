import { ToolError } from "../../contract/errors.js";
import { formatBytes, shorten } from "../../contract/wording.js";
import { pdfText } from "../files/read/pdf.js";
import { decodeBody } from "./charset.js";
import type { Page } from "./html/convert.js";
import type { HtmlReader } from "./html-reader.js";

export interface Body {
  /** With no name or password, as links are resolved against it. */
  url: string;
  contentType: string;
  bytes: Buffer;
}

const BINARY_TYPE = /^(image\/(?!svg)|audio\/|video\/(?!mp2t|vnd\.dlna)|font\/)/;
const HTML_START = /^\s*(<!--.{0,2000}?-->\s*){0,5}<(!doctype html|html|head|body)\b/is;

/** Turns a body into text. Its first bytes count for more than its declared type, which is often wrong. */
export async function readPage(
  { url, contentType, bytes }: Body,
  { raw, html, signal }: { raw: boolean; html: HtmlReader; signal: AbortSignal },
): Promise<Page> {
  if (bytes.toString("latin1", 0, 5) === "%PDF-")
    return { title: "", content: (await pdfText(bytes, { name: url, signal })).text };
  const type = contentType.split(";")[0]?.trim().toLowerCase() ?? "";
  const isVague = type === "" || type === "application/octet-stream";
  const isHtml =
    type === "text/html" ||
    type === "application/xhtml+xml" ||
    (isVague && HTML_START.test(bytes.toString("utf8", 0, 4096)));
  const text = BINARY_TYPE.test(type)
    ? undefined
    : await decodeBody(bytes, contentType, isHtml || type.endsWith("xml"));
  if (text === undefined) {
    throw new ToolError(
      "binary_file",
      `${url} is not text (${shorten(type, 80) || "no type"}, ${formatBytes(bytes.length)}).`,
      "Download it with shell_exec; file_read shows images.",
    );
  }
  if (raw || !isHtml || isJson(text)) return { title: "", content: text };
  return html.call("convertPage", { html: text, url }, signal);
}

/** Many small servers label everything as HTML. */
function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
