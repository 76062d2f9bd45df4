import { type FilePatch, invalidPatch } from "./file-patch.js";

export const BLOCK_START = /^(<{5,9}|-{7}) ?SEARCH>?\s*$/;
const DIVIDER = /^={5,9}\s*$/;
const BLOCK_END = /^(?:>{5,9}|\+{7}) ?REPLACE\s*$/;
const FENCE =
  /^\s*(?:`{3,}|~{3,}|(?:<\/?(?:source|code|pre|codeblock|sourcecode|diff|content)(?: [^<>]*)?>)+[\w+#-]*\s*$)/;
/** A rule, or dots that stand for the code between two blocks. */
const FILLER = /^[^\p{L}\p{N}]*$|^\W*(?:\.{3}|…)(?: [\w ]*(?:\.{3}|…)?)?\W*$/u;
/** Roo's header: `:start_line:12`, perhaps an `:end_line:`, and a rule. */
const LINE_HEADER = /^:(start|end)_line: ?(\d+)\s*$/;
const HEADER_RULE = /^-{7}\s*$/;
const FENCE_WITH_PATH = /^\s*`{3,}(?:\w+[: ])?([\w./-]+\.\w+)\s*$/;
/** A line of more words is taken for a file's name only if that file exists. */
const MAX_WORDS_IN_NAME = 3;
const HINT =
  "Write the path, then <<<<<<< SEARCH, the old lines, =======, the new lines and >>>>>>> REPLACE, each on its own line.";

export function parseBlocks(lines: string[], { path }: { path?: string }): FilePatch[] {
  const files: FilePatch[] = [];
  let above: string[] = [];
  let number = 0;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const marker = BLOCK_START.exec(line)?.[1];
    if (!marker) {
      if (BLOCK_END.test(line)) throw invalidPatch(`The REPLACE marker on line ${at + 1} closes no block.`, HINT);
      above.push(line);
      continue;
    }
    number++;
    const body: string[] = [];
    for (at++; !BLOCK_END.test(lines[at] ?? ""); at++) {
      const next = lines[at];
      if (next === undefined || BLOCK_START.test(next)) throw invalidPatch(`Block ${number} is not closed.`, HINT);
      body.push(next);
    }
    const { line: start, content } = readHeader(body);
    const hunk = { ...sidesOf(content, marker.length, number), line: start, anchors: [] };
    if (start && !hunk.old) throw invalidPatch(`Block ${number} has a line number, but nothing to search for.`, HINT);
    const last = files.at(-1);
    const paths = pathsIn(above, last?.paths ?? (path ? [path] : []), hunk.old !== "");
    if (paths.length === 0) throw invalidPatch(`No path stands before block ${number}.`, HINT);
    if (last && last.paths[0] === paths[0] && hunk.old && last.hunks[0]?.old) last.hunks.push(hunk);
    else files.push({ action: "update", paths, hunks: [hunk], blocks: true });
    above = [];
  }
  return files;
}

function readHeader(body: string[]): { line?: number; content: string[] } {
  const length = body.findIndex((line) => !LINE_HEADER.test(line));
  if (length < 1) return { content: body };
  const [, which, line] = LINE_HEADER.exec(body[0] ?? "") ?? [];
  const content = body.slice(HEADER_RULE.test(body[length] ?? "") ? length + 1 : length);
  return { line: which === "start" ? Number(line) : undefined, content };
}

function sidesOf(body: string[], markerLength: number, number: number) {
  // A heading's underline can look like a divider. The real one is as long as the markers.
  const all = body.flatMap((line, at) => (DIVIDER.test(line) ? at : []));
  const [divider, other] = all.length > 1 ? all.filter((at) => body[at]?.trim().length === markerLength) : all;
  if (all.length === 0) throw invalidPatch(`Block ${number} has no ======= line.`, HINT);
  if (divider === undefined || other !== undefined) {
    throw invalidPatch(
      `Block ${number} has several ======= lines.`,
      "Make this edit with file_edit or a unified diff.",
    );
  }
  const text = (lines: string[]) => lines.map((line) => `${line}\n`).join("");
  return { old: text(body.slice(0, divider)), new: text(body.slice(divider + 1)) };
}

/**
 * The names that the last line above a block can mean, fences aside. A sentence means a file that it mentions, or else
 * the `previous` one. That is too weak for a block with nothing to search for, which any file would take.
 */
function pathsIn(above: string[], previous: string[], searches: boolean): string[] {
  const line =
    above
      .map((each) => FENCE_WITH_PATH.exec(each)?.[1] ?? /^\s*<path>(.+)<\/path>\s*$/.exec(each)?.[1] ?? each)
      .findLast((each) => each.trim() && !FENCE.test(each) && !(each.length < 200 && FILLER.test(each)))
      ?.trim() ?? "";
  if (line.length > 1000) return searches ? previous : [];
  const bare = line.replace(/^(?:#+ |\/\/ )?[*`]*(?:(?:file|path):\**\s*`?)?|[*`:]*$/gi, "");
  if (bare === "") return previous;
  const words = bare.split(/\s+/).length;
  const isSentence = words > 1 && (bare.includes("`") || !/\.\w+$|\/\S+$/.test(bare));
  if (words <= MAX_WORDS_IN_NAME && !isSentence) return [...new Set([bare, line])];
  const mentioned = bare.match(/[\w./-]*\w\.[a-z]\w*/gi) ?? [];
  return searches
    ? [...new Set([...(isSentence ? [] : [bare]), ...mentioned, ...(isSentence ? previous : []), bare])]
    : [];
}
