// All the text that a person sees on a page of a PDF, and a note where some cannot be had.
import type { getDocumentProxy } from "unpdf";

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

/** A page with less may be a scan below a stamp or a page number. */
const LITTLE_TEXT = 200;
/** What glyphs become when their font does not say which letters they are. */
const NO_LETTER = /[^\P{Cc}\t\n\r]|\p{Co}|\ufffd/gu;
const LOST_TEXT = /font.*(failed|not available|not found)|ignoring|unknown command|bad|invalid stream/i;
const LARGE_PICTURE = /Image exceeded maximum allowed size/;

/** `warnings` is where pdf.js's warnings gather. They are its only word on what it has skipped. */
export async function pageText(page: Page, warnings: string[]): Promise<string> {
  warnings.length = 0;
  const { items } = await page.getTextContent();
  const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
  const isPartial = warnings.some((each) => LOST_TEXT.test(each));
  const isGarbled = (text.match(NO_LETTER)?.length ?? 0) > text.length / 10;
  const annotations = (await page.getAnnotations().catch(() => [])).flatMap(annotationText);
  const body = text.trim();
  if (body !== "" && body.length < LITTLE_TEXT) await page.getOperatorList().catch(() => {});
  const lines = [
    body || (!isPartial && "[no text: blank, or a scan]"),
    ...annotations,
    (isPartial || isGarbled) && "[some text of this page could not be read, or is garbled]",
    warnings.some((each) => LARGE_PICTURE.test(each)) && "[a picture, perhaps a scan: any words in it are not read]",
  ];
  return lines.filter(Boolean).join("\n");
}

interface Annotation {
  subtype?: string;
  hidden?: boolean;
  fieldName?: string;
  alternativeText?: string;
  fieldValue?: unknown;
  radioButton?: boolean;
  buttonValue?: string;
  password?: boolean;
  contentsObj?: { str: string };
  textContent?: string[];
}

/** Filled-in fields, typed-on text and comments lie over a page, and are no part of its content. */
function annotationText(annotation: Annotation): string[] {
  const { subtype, hidden, password, fieldName, alternativeText, fieldValue, contentsObj, textContent } = annotation;
  if (hidden || password || subtype === "Popup" || subtype === "Link") return [];
  if (subtype !== "Widget") {
    const text = contentsObj?.str.trim() || textContent?.join("\n").trim();
    return text ? [`[note: ${text.replace(/\r\n?/g, "\n")}]`] : [];
  }
  const value = [fieldValue].flat().filter((each) => typeof each === "string" && each !== "" && each !== "Off");
  const isOtherChoice = annotation.radioButton && annotation.buttonValue !== fieldValue;
  return value.length === 0 || isOtherChoice ? [] : [`[field ${alternativeText || fieldName}: ${value.join(", ")}]`];
}
