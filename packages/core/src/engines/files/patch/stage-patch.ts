import type { Draft } from "../../../changes/draft.js";
import { ToolError } from "../../../contract/errors.js";
import { MEGABYTE } from "../../../contract/limits.js";
import { blobId } from "../../../host/digest.js";
import { refuseStrayName, respell, respeltWarning } from "../../../host/path-spelling.js";
import { usualLineEnding, withLineEnding } from "../../../host/text/line-ending.js";
import { yieldToEventLoop } from "../../../host/waiting.js";
import { runJob } from "../edit/run-job.js";
import { loosest, type Match } from "../edit/slips.js";
import { applySplices } from "../edit/splices.js";
import { createFile, type EditContext, noteIdleEdits, stage } from "../edit/stage-edits.js";
import { changesNothing, type FilePatch, type Hunk, invalidPatch } from "./file-patch.js";
import { parsePatch } from "./parse-patch.js";

const MAX_REREAD_BYTES = 100 * MEGABYTE;
const BOM = "\ufeff";
const EXISTS_HINT = "Patch the file that is there, or choose another name.";

/** Stages every file of a patch. A later section sees what the earlier ones did. `path` is for one that names no file. */
export async function stagePatch(
  draft: Draft,
  patch: string,
  place: EditContext,
  path?: string,
): Promise<{ match: Match }> {
  const matches: Match[] = [];
  const files = parsePatch(patch, path).map((each) => withRealPaths(each, draft, place));
  const countRereading = rereadingCounter(files, draft, place);
  for (const file of files) {
    await yieldToEventLoop(place.signal);
    countRereading(file);
    place.signal.throwIfAborted();
    if (changesNothing(file)) {
      draft.warnings.push(`The patch changes nothing in ${file.paths[0]}.`);
      continue;
    }
    if (path && !file.paths.some((each) => place.resolve(each) === place.resolve(path))) {
      throw invalidPatch(`path is ${path}, but the patch names ${file.paths[0]}.`, "Leave path out.");
    }
    matches.push(await stageFile(draft, file, place));
    if (file.warning) draft.warnings.push(file.warning);
  }
  return { match: loosest(matches) };
}

/** Each further section of one file reads all of it again. The counter refuses as soon as it sees that this is too much. */
function rereadingCounter(files: FilePatch[], draft: Draft, place: EditContext): (file: FilePatch) => void {
  const keyOf = ({ paths }: FilePatch) => place.resolve(paths[0] ?? "");
  const left = new Map<string, number>();
  for (const file of files) left.set(keyOf(file), (left.get(keyOf(file)) ?? 0) + 1);
  let reread = 0;
  return (file) => {
    const later = (left.get(keyOf(file)) ?? 1) - 1;
    left.set(keyOf(file), later);
    const size = later > 0 && file.action === "update" ? (draft.bytes(keyOf(file))?.length ?? 0) : 0;
    if (reread + later * size > MAX_REREAD_BYTES) {
      const message = `The patch names ${file.paths[0]} too many times for a file of its size. Nothing was changed.`;
      throw new ToolError("too_large", message, "Put all of a file's hunks or blocks under one header.");
    }
    reread += size;
  };
}

function withRealPaths(file: FilePatch, draft: Draft, place: EditContext): FilePatch {
  const real = (given: string) => {
    // git has spelt the names of its own diffs exactly.
    const { path, lines } = file.blob ? { path: given } : respell(given, place, { creates: true });
    if (lines && file.hunks.every(({ old }) => !old)) {
      throw invalidPatch(`${given} names lines of a file, not a file.`, "Write the path alone.");
    }
    if (!file.blob && file.paths.length === 1 && file.hunks.every(({ old }) => !old)) refuseStrayName(path, place);
    if (path !== given && file.paths.length === 1) draft.warnings.push(respeltWarning(given, path));
    return path;
  };
  const paths = file.paths.map(real);
  const destination = file.destination && real(file.destination);
  return { ...file, paths, destination: destination === paths[0] ? file.destination : destination };
}

async function stageFile(draft: Draft, file: FilePatch, place: EditContext): Promise<Match> {
  const { action, paths, destination, hunks, mode } = file;
  const existing = paths.length > 1 ? paths.find((path) => draft.bytesToReplace(path)) : undefined;
  let path = existing ?? paths[0] ?? "";
  let match: Match = "exact";
  if (action === "copy" && destination) {
    await createFile(draft, destination, draft.bytes(path) ?? (await draft.text(path)).bytes, place, EXISTS_HINT);
    path = destination;
  }
  const onlyAdds =
    hunks.length > 0 && hunks.every(({ old, line = 1, anchors }) => !old && line === 1 && !anchors.length);
  if (action === "create" || (action === "update" && onlyAdds && !draft.bytes(path))) {
    await createFile(draft, path, hunks.map((hunk) => hunk.new).join(""), place, EXISTS_HINT);
  } else if (file.blocks) match = await stageBlocks(draft, path, hunks, place);
  else if (hunks.length > 0) match = await stageHunks(draft, path, file, place);

  // A new file that is not executable keeps the mode that the umask gives it.
  if (mode !== undefined && (action !== "create" || mode & 0o111)) draft.setMode(path, mode);
  if (action === "delete") draft.remove(path);
  if (action === "move" && destination) draft.move(path, destination);
  return match;
}

async function stageHunks(draft: Draft, path: string, file: FilePatch, place: EditContext): Promise<Match> {
  const { text, bytes, encoding, bomBytes } = await draft.text(path);
  const shown = place.display(place.resolve(path));
  const [first, ...rest] = file.hunks as [Hunk, ...Hunk[]];
  // A diff shows the byte order mark as a character of line 1. The file's text has none.
  const atTop = (first.line ?? 1) === 1;
  const bare = (side: string) => (atTop && side.startsWith(BOM) ? side.slice(1) : side);
  const hunks = [{ ...first, old: bare(first.old), new: bare(first.new) }, ...rest];
  const request = { path: shown, text, hunks, madeFromText: isBlob(bytes, file.blob) };
  const edited = await runJob("applyHunks", request, hunks, place.signal);

  if (file.action === "delete") {
    if (applySplices(text, edited.splices).trim() === "") return edited.match;
    const message = `${shown} holds more than the lines that the patch deletes. Nothing was changed.`;
    throw new ToolError("no_match", message, "Read it again. To delete it whatever it holds, use file_delete.");
  }
  await stage(draft, path, edited);
  const [had, gets] = [first.old, first.new].map((side) => atTop && side.startsWith(BOM));
  if (encoding === "utf-8" && had !== gets && had === bomBytes > 0) {
    const body = draft.bytes(path)?.subarray(bomBytes) ?? Buffer.alloc(0);
    draft.write(path, Buffer.concat([Buffer.from(gets ? BOM : ""), body]));
  }
  return edited.match;
}

/** A block with nothing to search for appends. */
async function stageBlocks(draft: Draft, path: string, hunks: Hunk[], place: EditContext): Promise<Match> {
  const { text } = await draft.text(path);
  if (hunks[0]?.old === "") {
    const added = (text === "" || /[\r\n]$/.test(text) ? "" : "\n") + hunks[0].new;
    await draft.splice(path, [
      { start: text.length, end: text.length, text: withLineEnding(added, usualLineEnding(text)) },
    ]);
    return "exact";
  }
  const named = hunks.map((hunk, index) => ({ ...hunk, name: `Block ${index + 1}` }));
  const edits = named.filter((edit) => edit.old !== edit.new);
  const request = { path: place.display(place.resolve(path)), text, edits, blocks: true };
  noteIdleEdits(draft, request.path, named);
  return (await stage(draft, path, await runJob("editMany", request, edits, place.signal))).match;
}

const isBlob = (bytes: Buffer, id = "") => id.length >= 7 && blobId(bytes).startsWith(id);
