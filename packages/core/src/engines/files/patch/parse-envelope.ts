import { type PatchEnding, truncatedPatchError } from "./cut-short.js";
import {
  type FilePatch,
  type Hunk,
  invalidPatch,
  isChange,
  quote,
  sidesOf,
  unindented,
  withoutEmptyEnd,
} from "./file-patch.js";
import { parseUnified, UNIFIED_START } from "./parse-unified.js";
import { namesFile } from "./read-hunk.js";

export const ENVELOPE_START = /^\s*\*\*\* (?:Begin Patch|(?:Add|Update|Delete) File:)/;

const SECTION = /^\*\*\* (Add|Update|Delete) File:(.*)$/s;
const ACTIONS = { Add: "create", Update: "update", Delete: "delete" } as const;
const HINT =
  "Between *** Begin Patch and *** End Patch put *** Add File: path with + lines, *** Delete File: path, or *** Update File: path with @@ hunks.";

export function parseEnvelope(all: string[], { midLine }: PatchEnding): FilePatch[] {
  const sections: { action: FilePatch["action"]; path: string; body: string[] }[] = [];
  const lines = withoutEmptyEnd(unindented(all.slice(all.findIndex((line) => ENVELOPE_START.test(line)))));
  if (UNIFIED_START.test(lines[1] ?? "") && !lines.some((line) => SECTION.test(line))) {
    return parseUnified(lines, { midLine, unclosed: !lines.some((line) => line.includes("*** End Patch")) });
  }
  let open = true;
  let begun = false;
  for (const [at, line] of lines.entries()) {
    // With a space before it a marker is context, unless no hunk is under way or nothing follows.
    const inHunk = open && Boolean(sections.at(-1)?.body.length) && at < lines.length - 1;
    const marker = (inHunk ? line.trimEnd() : line.trim()).replace(/^(\*{3} .*) \*{3}$/, "$1");
    const [, verb, path = ""] = SECTION.exec(marker) ?? [];
    if (marker === "*** Begin Patch") [open, begun] = [true, true];
    else if (marker === "*** End Patch" || (marker === "+*** End Patch" && at === lines.length - 1)) open = false;
    else if (verb) {
      sections.push({ action: ACTIONS[verb as keyof typeof ACTIONS], path: path.trim(), body: [] });
      open = true;
    } else if (open && sections.length > 0) sections.at(-1)?.body.push(line);
    else if (open && marker) throw invalidPatch(`No file is named before ${quote(line)}.`, HINT);
  }
  const last = sections.at(-1);
  const unclosed = open && begun;
  if (unclosed && midLine && /^\s*\*\*\* (?:Delete File|Move to):/.test(lines.at(-1) ?? "")) {
    throw truncatedPatchError("it stops in a file's name, with no *** End Patch");
  }
  // Context or a marker shows that the last change is whole. After an added or removed line, more may have followed.
  if (unclosed && last?.action !== "delete" && !/^(?: |\*\*\* (?:End of File|Move to))/.test(last?.body.at(-1) ?? "")) {
    throw invalidPatch(
      "The patch has no *** End Patch, so it may have been cut short.",
      "Send it whole, with that last line.",
    );
  }
  const warning = unclosed ? "The patch has no *** End Patch. If it was cut short, send the rest." : undefined;
  return sections.map(({ action, path, body }, at) => ({
    ...parseSection(action, path, withoutEmptyEnd(repeatsName(body) ? body.slice(2) : body)),
    warning: at === 0 ? warning : undefined,
  }));
}

/** A unified diff's two header lines, below the envelope's own. */
const repeatsName = (body: string[]) => namesFile(body, 0) && Boolean(body[2]?.startsWith("@@"));

function parseSection(action: FilePatch["action"], path: string, body: string[]): FilePatch {
  const paths = [path];
  if (action === "create") {
    const lines = body[0]?.startsWith("@@") ? body.slice(1) : body;
    const stray = lines.find((line) => !/^(?:\+|\\ |$|\*\*\* End of File)/.test(line));
    if (stray !== undefined)
      throw invalidPatch(`In the new file ${path}, ${quote(stray)} does not start with +.`, HINT);
    const added = lines.filter((line) => !line.startsWith("*")).map((line) => line || "+");
    return { action, paths, hunks: [{ ...sidesOf(added), anchors: [] }] };
  }
  const destination = /^\s*\*\*\* Move to:(.*)$/s.exec(body[0] ?? "")?.[1]?.trim();
  const hunks = parseHunks(destination === undefined ? body : body.slice(1), path);
  if (action === "delete" || destination === undefined || destination === path) return { action, paths, hunks };
  return { action: "move", paths, destination, hunks };
}

function parseHunks(lines: string[], path: string): Hunk[] {
  const chunks: { header: Pick<Hunk, "anchors" | "line">; body: string[]; atEnd?: boolean }[] = [];
  for (const line of lines) {
    let chunk = chunks.at(-1);
    if (!chunk || (line.startsWith("@@") && chunk.body.some(Boolean))) {
      chunk = { header: { anchors: [] }, body: [] };
      chunks.push(chunk);
    }
    if (line.startsWith("@@")) {
      const [, number, length, anchor = ""] = /^@@(?: -(\d+)(,\d+)? \+[\d,]+ @@| @@)?(.*)$/s.exec(line) ?? [];
      const text = anchor.replace(/@@\s*$/, "").trim();
      if (number) chunk.header.line = Number(number) + (length === ",0" ? 1 : 0);
      else if (text && text !== "...") chunk.header.anchors.push(text);
      chunk.body = [];
    } else if (line.trimEnd() === "*** End of File") chunk.atEnd = true;
    else if (line.startsWith("*** ")) throw invalidPatch(`In ${path}, ${quote(line)} is no known marker.`, HINT);
    else chunk.body.push(line);
  }
  return chunks.map(({ header, body, atEnd }, at) => {
    const sides = sidesOf(withoutEmptyEnd(body));
    // In this format, added lines with nothing to place them by go to the end. Not so below a hunk of context alone.
    const afterContextOnly = at > 0 && !chunks[at - 1]?.body.some(isChange);
    const unplaced =
      !afterContextOnly && sides.old === "" && body.some(isChange) && !header.line && header.anchors.length === 0;
    return { ...sides, ...header, atEnd: atEnd || sides.atEnd || unplaced };
  });
}
