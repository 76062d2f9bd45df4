import { getDocumentProxy } from "unpdf";
import { messageOf, ToolError } from "../../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../../contract/limits.js";
import { count } from "../../../contract/wording.js";
import { serveWorker } from "../../../host/worker.js";

export interface Extraction {
  bytes: Uint8Array;
  /** For messages. */
  name: string;
  /** Ranges of pages, both ends included. */
  ranges: [number, number][];
  /** Pages. */
  most: number;
}

async function extract({ bytes, name, ranges, most }: Extraction) {
  // verbosity 0: pdf.js prints its warnings on standard output, which may be carrying a protocol.
  const document = await getDocumentProxy(bytes, { verbosity: 0 }).catch((error) => refuse(error, name));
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
    const { items } = await document
      .getPage(page)
      .then((content) => content.getTextContent())
      .catch((error) => refuse(error, name));
    const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
    pages.push({ page, text });
    length += text.length;
  }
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
