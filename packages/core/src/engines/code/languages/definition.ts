import { shorten } from "../../../contract/wording.js";

/** Something that a file defines. Offsets count UTF-16 units of the decoded text; lines count from 1. */
export interface Definition {
  name: string;
  /** `function`, `method`, `class`, `interface`, `variable`… */
  kind: string;
  /** What it belongs to, outermost first: `["Cart"]` for `Cart.total`, also for a Go method or a Rust `impl`. */
  owners: string[];
  /** How many definitions enclose it in the text. */
  depth: number;
  /** It lies in a function's body. */
  local: boolean;
  /** It only announces something that is defined elsewhere, as a C prototype or a Rust `impl` block does. */
  secondary: boolean;
  /** It shares its statement with others, as in `let a, b`, so that it cannot be cut out alone. */
  shared: boolean;
  /** Where the comments directly above it start, else `start`. */
  commentStart: number;
  /** Includes `export`, decorators and attributes. */
  start: number;
  /** After the decorators and attributes. */
  headStart: number;
  nameStart: number;
  end: number;
  line: number;
  endLine: number;
  /** Its head on one line, without the body. */
  signature: string;
  /** The head of the Rust `impl` that holds it. */
  block?: string;
}

export type Located = Definition & { path: string };

const MAX_SIGNATURE = 160;

export const qualifiedName = ({ owners, name }: Pick<Definition, "owners" | "name">): string =>
  [...owners, name].join(".");

/** The text of a definition's head, as one short line. */
export function signatureOf(head: string): string {
  const line = head
    .slice(0, MAX_SIGNATURE * 8)
    .replace(/\s+/g, " ")
    .replace(/([([]) /g, "$1")
    .replace(/,? ([)\]])/g, "$1")
    .replace(/(?: ?(?:=>|[{:;=]))? ?$/, "");
  return shorten(line, MAX_SIGNATURE);
}

/** Whether a comment that ends at `commentEnd` belongs to what starts at `start`: it has its own line, just above. */
export function isCommentAbove(text: string, commentStart: number, commentEnd: number, start: number): boolean {
  const lineStart = commentStart === 0 ? 0 : text.lastIndexOf("\n", commentStart - 1) + 1;
  // Some grammars count the line ending as part of the comment.
  const gap = text.slice(text[commentEnd - 1] === "\n" ? commentEnd - 1 : commentEnd, start);
  const isFileHeader = /^(#!|\/\/\/ *<|\/[/*]!|#.*coding[:=])/.test(text.slice(commentStart, commentEnd));
  return /^[ \t]*\r?\n?[ \t]*$/.test(gap) && text.slice(lineStart, commentStart).trim() === "" && !isFileHeader;
}
