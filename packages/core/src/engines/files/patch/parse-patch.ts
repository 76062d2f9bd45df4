import { ToolError } from "../../../contract/errors.js";
import { groupDigits } from "../../../contract/wording.js";
import { changesNothing, type FilePatch, invalidPatch, quote, unindented } from "./file-patch.js";
import { BLOCK_START, parseBlocks } from "./parse-blocks.js";
import { ENVELOPE_START, parseEnvelope } from "./parse-envelope.js";
import { parseUnified, UNIFIED_START } from "./parse-unified.js";

const MAX_HUNKS = 20_000;

const FORMATS = [
  { start: ENVELOPE_START, parse: parseEnvelope },
  { start: BLOCK_START, parse: parseBlocks },
  { start: UNIFIED_START, parse: parseUnified },
];

/** The first line that only one format can have decides: a patch may well quote another format in its content. */
export function parsePatch(patch: string, path?: string): FilePatch[] {
  const lines = unindented(patch.replace(/^\ufeff/, "").split("\n"));
  const midLine = lines.at(-1) !== "";
  if (!midLine) lines.pop();
  if (lines.length === 1 && patch.includes("\\n")) {
    throw invalidPatch("The patch is one line, with \\n for its line breaks.", "Send it with real line breaks.");
  }
  if (path && lines[0]?.startsWith("@@")) lines.unshift(`--- a/${path}`, `+++ b/${path}`);
  for (const line of lines) {
    const format = FORMATS.find(({ start }) => start.test(line));
    if (!format) continue;
    // A CR on a header is the patch's own line ending. Elsewhere it is content.
    const bare = line.endsWith("\r") ? lines.map((each) => each.replace(/\r$/, "")) : lines;
    return checked(format.parse(bare, { midLine, path }));
  }
  throw invalidPatch("The patch is in no known format.");
}

function checked(files: FilePatch[]): FilePatch[] {
  if (files.length === 0) throw invalidPatch("The patch names no file.");
  const hunks = files.reduce((sum, file) => sum + Math.max(1, file.hunks.length), 0);
  if (hunks > MAX_HUNKS) {
    const message = `The patch has ${groupDigits(hunks)} hunks; the limit is ${groupDigits(MAX_HUNKS)}.`;
    throw new ToolError("too_large", message, "Send it in parts.");
  }
  for (const { action, paths, destination, hunks } of files) {
    if ([...paths, destination].some((path) => path === "" || path?.includes("\0"))) {
      throw invalidPatch("A file header has no usable path.");
    }
    const unmarked = action === "create" && hunks.find((hunk) => hunk.old.trim() !== "")?.old.trim();
    if (unmarked) {
      const problem = `In the new file ${paths[0]}, ${quote(unmarked.split("\n", 1)[0])} does not start with +.`;
      throw invalidPatch(problem, "Start each of its lines with +.");
    }
  }
  // Among others, a section that changes nothing is passed over. A diff that ends with one may have been cut short.
  const idle = files.filter(changesNothing);
  const refused = idle.find(
    (file) => idle.length === files.length || (!file.blocks && (file.hunks.length === 0 || file === files.at(-1))),
  );
  if (refused) throw invalidPatch(`The patch has no hunk that changes ${refused.paths[0]}.`);
  return files;
}
