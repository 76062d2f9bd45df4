// The libraries pass over headers, charts and some text boxes without a word, so their result is checked.
import { SaxesParser } from "saxes";
import type { Parts } from "./parts.js";

const PARAGRAPH = /^(p|comment|threadedComment)$/;
const TEXT = /^(t|text|(odd|even|first)(Header|Footer))$/;

const withoutSpace = (text: string) => text.replace(/\s+/g, "");

/** The paragraphs of the `wanted` parts that `shown` lacks, each below the name of its kind of part. */
export function otherText(parts: Parts, wanted: RegExp, shown: string): string {
  const all = withoutSpace(shown);
  let last = 0;
  const isShown = (run: string) => {
    // Runs mostly come in the order in which they are shown.
    const near = all.slice(last, last + run.length + 2000).indexOf(run);
    const at = near >= 0 ? last + near : all.indexOf(run);
    if (at >= 0) last = at;
    return at >= 0;
  };
  const byKind = new Map<string, Set<string>>();
  for (const [part, xml] of parts) {
    const kind = wanted.exec(part)?.[1];
    if (!kind) continue;
    const isBody = kind === "document" || kind.endsWith("notes");
    for (const runs of paragraphsOf(xml)) {
      const pieces = isBody ? runs : [runs.join("")];
      // A header or a chart's title is told even if the body has the same words.
      if (pieces.every((piece) => piece.trim() === "" || (isBody && isShown(withoutSpace(piece))))) continue;
      byKind.set(kind, (byKind.get(kind) ?? new Set()).add(runs.join("").trim()));
    }
  }
  return [...byKind].map(([kind, texts]) => `--- other text: ${kind} ---\n${[...texts].join("\n")}\n`).join("");
}

/** Each paragraph as its runs of text. One in a text box lies inside another. */
function paragraphsOf(xml: string): string[][] {
  const parser = new SaxesParser();
  const paragraphs: string[][] = [];
  const open: string[][] = [];
  let isText = false;
  parser.on("opentag", ({ name, attributes: { ref } }) => {
    const local = name.replace(/.*:/, "");
    isText = TEXT.test(local);
    if (PARAGRAPH.test(local)) open.push(ref ? [`${ref}: `] : []);
    if (local === "tab" || local === "br") open.at(-1)?.push(" ");
  });
  parser.on("text", (text) => {
    if (isText) (open.at(-1) ?? paragraphs[paragraphs.push([]) - 1])?.push(text);
  });
  parser.on("closetag", ({ name }) => {
    isText = false;
    if (PARAGRAPH.test(name.replace(/.*:/, ""))) paragraphs.push(open.pop() ?? []);
  });
  parser.write(xml).close();
  return paragraphs;
}
