import { readFile } from "node:fs/promises";
import { getDocumentProxy } from "unpdf";
import { messageOf, ToolError } from "../../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../../contract/limits.js";
import { count } from "../../../contract/wording.js";
import { serveWorker } from "../../../host/worker.js";
import { pageText } from "./pdf-page.js";

export interface Extraction {
  bytes: Uint8Array;
  /** For messages. */
  name: string;
  /** Ranges of pages, both ends included. */
  ranges: [number, number][];
  /** Pages. */
  most: number;
}

// pdf.js prints its warnings, while the standard streams may be carrying a protocol.
const warnings: string[] = [];
console.warn = console.log = (message) => void warnings.push(String(message));

// Node 20 lacks this, and pdf.js would stop looking for a page's pictures at its first font.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.assign(ArrayBuffer.prototype, {
    transferToFixedLength(this: ArrayBuffer, length: number) {
      return this.slice(0, length);
    },
  });
}

/** Gives pdf.js the predefined character maps, without which most Chinese, Japanese and Korean text is lost. */
class BinaryDataFactory {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    if (kind !== "cMapUrl" || !/^[\w-]+\.bcmap$/.test(filename)) throw new Error(`${filename} is not included.`);
    return new Uint8Array(await readFile(new URL(`./cmaps/${filename}`, import.meta.url)));
  }
}

/** A larger picture is not decoded, only warned of. */
const MAX_PICTURE_PIXELS = 250_000;
const XFA_NOTE = "[this PDF is an XFA form, whose fields may not all be shown]";

async function extract({ bytes, name, ranges, most }: Extraction) {
  const options = {
    disableFontFace: true,
    BinaryDataFactory,
    cMapPacked: true,
    useWorkerFetch: false,
    maxImageSize: MAX_PICTURE_PIXELS,
  };
  const document = await getDocumentProxy(bytes, options).catch((error) => refuse(error, name));
  const total = document.numPages;
  if (ranges.some(([first]) => first > total)) {
    throw new ToolError("invalid_arguments", `${name} has ${count(total, "page")}.`, `Pass pages within 1-${total}.`);
  }
  const wanted = Array.from({ length: total }, (_, index) => index + 1).filter((page) =>
    ranges.some(([first, last]) => first <= page && page <= last),
  );
  const pages: { page: number; text: string }[] = [];
  let length = 0;
  for (const page of wanted.slice(0, most)) {
    if (length > MAX_FILE_BYTES) break;
    const text = await document
      .getPage(page)
      .then((content) => pageText(content, warnings))
      .catch((error) => refuse(error, name));
    pages.push({ page, text });
    length += text.length;
  }
  const metadata = await document.getMetadata().catch(() => undefined);
  if (pages[0] && metadata && Reflect.get(metadata.info, "IsXFAPresent")) pages[0].text += `\n${XFA_NOTE}`;
  return { pages, total, unread: wanted.slice(pages.length) };
}

function refuse(error: unknown, name: string): never {
  if (error instanceof Error && error.name === "PasswordException") {
    throw new ToolError("unsupported", `${name} is locked with a password.`, "Ask the user for an unlocked copy.");
  }
  throw new ToolError("parse_error", `${name} is a damaged PDF: ${messageOf(error)}`, "Make or fetch it again.");
}

const methods = { extract };
export type PdfMethods = typeof methods;
serveWorker(methods);
