// A .docx or .xlsx file is a zip archive of XML parts.
import { unzipSync, zipSync } from "fflate";
import { ToolError } from "../../../../contract/errors.js";
import { MEGABYTE } from "../../../../contract/limits.js";
import { formatBytes } from "../../../../contract/wording.js";

const MAX_UNPACKED_BYTES = 100 * MEGABYTE;

/** Each part's XML, by its name. */
export type Parts = Map<string, string>;

export interface OfficeText {
  view: "document" | "spreadsheet";
  text: string;
  warnings: string[];
}

/** Pictures stay packed. No part grows past its declared size, so the limit is judged before anything is unpacked. */
export function unpack(bytes: Uint8Array, name: string): Parts {
  const isXml = (part: { name: string }) => /\.(xml|rels)$/i.test(part.name);
  let total = 0;
  unzipSync(bytes, {
    filter(part) {
      if (isXml(part)) total += Math.max(part.size, part.originalSize);
      return false;
    },
  });
  if (total > MAX_UNPACKED_BYTES) {
    const message = `${name} unpacks to ${formatBytes(total)} of XML; the limit is ${formatBytes(MAX_UNPACKED_BYTES)}.`;
    throw new ToolError("too_large", message, "Read it with a script, through shell_exec.");
  }
  const entries = Object.entries(unzipSync(bytes, { filter: isXml }));
  return new Map(entries.map(([part, xml]) => [part.replaceAll("\\", "/"), decode(xml)]));
}

/** Without CDATA sections, which the libraries take for empty. */
const decode = (xml: Uint8Array) =>
  new TextDecoder(xml[0] === 0xff ? "utf-16le" : "utf-8")
    .decode(xml)
    .replace(/<!\[CDATA\[(.*?)(?:]]>|$)/gs, (_, text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));

/** The libraries get an archive of these parts alone, so they cannot unpack more than was allowed. */
export function pack(parts: Parts, rewrite: (xml: string) => string): Buffer {
  const entries = [...parts].map(([part, xml]) => [part, Buffer.from(rewrite(xml))]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 0 }));
}
