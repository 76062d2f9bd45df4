import { readFileSync } from "node:fs";
import { ToolError } from "../../../contract/errors.js";
import { MAX_FILE_BYTES, MEGABYTE } from "../../../contract/limits.js";
import type { Image } from "../../../contract/result.js";
import { digest } from "../../../host/digest.js";
import { decodeText, encodingWarning, formatOf, type TextFormat } from "../../../host/text/decode.js";
import { usualLineEnding } from "../../../host/text/line-ending.js";
import { notTextError, tooLargeError } from "../../../host/text/read-file.js";
import { sampleFile } from "../../../host/text/sample.js";
import type { ImageSize } from "./image.js";
import { type LinePage, LinePager, type LineRequest } from "./line-pager.js";
import { type ImageType, isOldOfficeFile, mayBeOfficeFile, mediaType } from "./media-type.js";
import { oneLineNote } from "./numbering.js";
import type { OfficeMethods } from "./office.worker.js";
import { type StreamContext, streamLines } from "./stream-lines.js";

const MAX_DOCUMENT_BYTES = 100 * MEGABYTE;
const PDF_PAGES_AT_ONCE = 20;

export interface ReadRequest extends LineRequest {
  /** A regular file. */
  absolute: string;
  size: number;
  /** For messages. */
  name: string;
  pages?: string;
  encoding?: string;
  /** The caller named the lines that it wants, and so knows that it gets only a part. */
  ranged: boolean;
}

export interface TextData extends LinePage {
  hash: string;
  encoding: string;
  /** Set when `content` is not the file's own text, but drawn from it. */
  view?: "pdf" | "notebook" | "document" | "spreadsheet";
  total_pages?: number;
  next_pages?: string;
}

export interface ImageData extends ImageSize {
  hash: string;
  mime_type: string;
  size: number;
}

export interface ReadResult {
  data: TextData | ImageData;
  /** The whole file, unless it is too large to hold. */
  bytes?: Buffer;
  image?: Image;
  warnings?: string[];
}

export async function readFile(request: ReadRequest, context: StreamContext): Promise<ReadResult> {
  const isHuge = request.size > MAX_FILE_BYTES;
  const bytes = isHuge ? sampleFile(request.absolute) : readFileSync(request.absolute);
  const type = mediaType(bytes);
  if (type === "application/pdf") return readPdf(isHuge ? hugePdf(request) : bytes, request, context.signal);
  if (request.pages) {
    throw new ToolError(
      "invalid_arguments",
      `pages is for PDFs, and ${request.name} is not one.`,
      "Use offset and limit.",
    );
  }
  if (type) return readImage(isHuge ? undefined : bytes, type, request);
  if (mayBeOfficeFile(bytes, request.name)) return readOfficeFile(isHuge ? undefined : bytes, request, context.signal);
  if (isOldOfficeFile(bytes, request.name)) {
    const message = `${request.name} is in Office's old format, or is locked with a password.`;
    const hint = "Convert it to .docx or .xlsx with shell_exec (soffice --convert-to), or ask for an unlocked copy.";
    throw new ToolError("binary_file", message, hint);
  }
  if (!isHuge) return readText(bytes, request);
  if (!request.ranged) throw tooLarge(request, "Pass offset and limit to read a part, or use grep_search.");
  const format = await formatOf(bytes, originOf(request));
  if (!format) throw notTextError(request.name);
  const page = await streamLines(request.absolute, format, request, context);
  return { data: { ...page, encoding: format.encoding }, warnings: encodingNotes(format, page, request) };
}

const originOf = ({ absolute, encoding }: ReadRequest) => ({ path: absolute, encoding });

function encodingNotes(format: TextFormat, { content }: LinePage, { name, encoding }: ReadRequest): string[] {
  if (encoding && content.includes("\ufffd"))
    return [`Some bytes of ${name} are not ${format.encoding}, and show as \ufffd.`];
  // A page of ASCII reads the same in any encoding.
  const warning = format.guess?.isDoubtful || /[^\0-\x7f]/.test(content) ? encodingWarning(format, name) : undefined;
  return warning ? [warning] : [];
}

async function readText(bytes: Buffer, request: ReadRequest): Promise<ReadResult> {
  const file = await decodeText(bytes, originOf(request));
  if (!file) throw notTextError(request.name);
  const cells = /\.ipynb$/i.test(request.absolute)
    ? (await import("../notebook/show.js")).showNotebook(file.text, request.name)
    : undefined;
  const page = new LinePager(request).push(cells ?? file.text).finish();
  const data: TextData = { ...page, hash: digest(bytes), encoding: file.encoding };
  const warnings = usualLineEnding(file.text) === "\r" ? [oneLineNote(request.name)] : [];
  warnings.push(...encodingNotes(file, page, request));
  return { bytes, warnings, data: cells === undefined ? data : { ...data, view: "notebook" } };
}

async function readImage(held: Buffer | undefined, mime_type: ImageType, request: ReadRequest): Promise<ReadResult> {
  const { MAX_IMAGE_BYTES, SHRINK_HINT } = await import("./image.js");
  if (request.size > MAX_IMAGE_BYTES) throw tooLarge(request, SHRINK_HINT, MAX_IMAGE_BYTES);
  const bytes = held ?? readFileSync(request.absolute);
  const { image, size, note } = await (await import("./scale-image.js")).prepareImage(bytes, mime_type, request.name);
  const data = { mime_type, ...size, size: bytes.length, hash: digest(bytes) };
  return { bytes: held, data, image, warnings: note ? [note] : [] };
}

async function readOfficeFile(
  held: Buffer | undefined,
  request: ReadRequest,
  signal: AbortSignal,
): Promise<ReadResult> {
  const hint = "Read it with a script, through shell_exec.";
  if (request.size > MAX_DOCUMENT_BYTES) throw tooLarge(request, hint, MAX_DOCUMENT_BYTES);
  const { extractInThread } = await import("./in-thread.js");
  const { name } = request;
  const bytes = held ?? readFileSync(request.absolute);
  const how = { name, hintIfLate: hint, signal };
  const { view, text, warnings } = await extractInThread<OfficeMethods>("office", { bytes, name }, how);
  const page = new LinePager(request).push(text).finish();
  return { data: { ...page, hash: digest(bytes), encoding: "utf-8", view }, warnings };
}

async function readPdf(bytes: Buffer, request: ReadRequest, signal: AbortSignal): Promise<ReadResult> {
  const { pdfText } = await import("./pdf.js");
  const { name, pages } = request;
  const { text, ...extent } = await pdfText(bytes, { name, pages, most: PDF_PAGES_AT_ONCE, signal });
  const page = new LinePager(request).push(text).finish();
  const truncated = page.truncated || extent.next_pages !== undefined;
  return { data: { ...page, ...extent, truncated, hash: digest(bytes), encoding: "utf-8", view: "pdf" } };
}

function hugePdf(request: ReadRequest): Buffer {
  if (request.size > MAX_DOCUMENT_BYTES) throw tooLarge(request, "Split it with shell_exec.", MAX_DOCUMENT_BYTES);
  if (!request.pages && !request.ranged) throw tooLarge(request, 'Pass pages, such as "1-5", to read a part.');
  return readFileSync(request.absolute);
}

const tooLarge = ({ name, size }: ReadRequest, hint: string, limit = MAX_FILE_BYTES) =>
  tooLargeError(name, size, limit, hint);
