import { isUtf8 } from "node:buffer";
import sniffEncoding from "html-encoding-sniffer";
import { decodeAs, decodeText, detectFormat } from "../../host/text/decode.js";

/** The sniffer reads 1,024 bytes, and pages often put a long comment or script before their `<meta>`. */
const SEARCHED_BYTES = 16_384;

/** The text of a body, by its BOM, its header, its markup, and last its bytes. Undefined if it is not text. */
export async function decodeBody(bytes: Buffer, contentType: string, isMarkup: boolean): Promise<string | undefined> {
  const start = isMarkup ? bytes.toString("latin1", 0, SEARCHED_BYTES).replace(/<!--.*?(-->|$)/gs, "") : "";
  const tags = start.replace(/^<\?xml([^<>]*)encoding/, "<meta$1charset").match(/<meta\s[^<>]*charset[^<>]*>/gi);
  const declared = sniffEncoding(Buffer.from(tags?.join("") ?? "", "latin1"), {
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1],
    defaultEncoding: "",
  });
  if (!declared || detectFormat(bytes)?.bomBytes) return (await decodeText(bytes))?.text;
  if (declared !== "windows-1252") return new TextDecoder(declared).decode(bytes);
  // Servers call any text Latin-1 by default, and real Latin-1 is hardly ever valid UTF-8.
  // Not TextDecoder: some releases of Node drop this encoding's curly quotes and euro sign.
  return isUtf8(bytes) ? bytes.toString() : decodeAs(bytes, declared);
}
