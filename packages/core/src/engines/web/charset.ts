import { isUtf8 } from "node:buffer";
import { decodeAs, decodeText, detectFormat } from "../../host/text/decode.js";

/** Pages often put a long comment or script before their `<meta>`. */
const SEARCHED_BYTES = 16_384;
const IN_MARKUP = /<meta\s[^<>]*?charset\s*=\s*["']?\s*([\w:.-]+)|^<\?xml[^<>]*?encoding\s*=\s*["']([\w:.-]+)/i;

/** The text of a body, by its BOM, its header, its markup, and last its bytes. Undefined if it is not text. */
export async function decodeBody(bytes: Buffer, contentType: string, isMarkup: boolean): Promise<string | undefined> {
  const format = detectFormat(bytes);
  const inHeader = encodingNamed(/charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1]);
  const declared = inHeader ?? (isMarkup ? encodingInMarkup(bytes) : undefined);
  if (!declared || format?.bomBytes) return (await decodeText(bytes))?.text;
  if (declared !== "windows-1252") return new TextDecoder(declared).decode(bytes);
  // Servers call any text Latin-1 by default, and real Latin-1 is hardly ever valid UTF-8.
  // Not TextDecoder: some releases of Node drop this encoding's curly quotes and euro sign.
  return isUtf8(bytes) ? bytes.toString() : decodeAs(bytes, declared);
}

function encodingInMarkup(bytes: Buffer): string | undefined {
  const start = bytes.toString("latin1", 0, SEARCHED_BYTES).replace(/<!--.*?(-->|$)/gs, "");
  const [, inMeta, inXml] = IN_MARKUP.exec(start) ?? [];
  const encoding = encodingNamed(inMeta ?? inXml);
  // Markup that could be read byte by byte is not UTF-16, whatever it says.
  return encoding?.startsWith("utf-16") ? "utf-8" : encoding;
}

function encodingNamed(label: string | undefined): string | undefined {
  try {
    return label === undefined ? undefined : new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}
