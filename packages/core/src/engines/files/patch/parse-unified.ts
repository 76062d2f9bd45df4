import { ToolError } from "../../../contract/errors.js";
import { type PatchEnding, truncatedPatchError } from "./cut-short.js";
import { gitNames, nameIn, targetOf } from "./diff-names.js";
import { type FilePatch, invalidPatch } from "./file-patch.js";
import { isFileHeader, readHunk } from "./read-hunk.js";

export const UNIFIED_START = /^(?:diff --(?:git|cc) |--- (?!-|SEARCH)\S|@@)/;

const GIT_FIELD =
  /^(old mode|new mode|new file mode|deleted file mode|(?:rename|copy) (?:from|to)|(?:dis)?similarity index|index) (.*)$/;
const BINARY = /^(?:GIT binary patch|Binary files .* differ)$/;

/** Reads unified and git diffs. Text around them, such as a fence or a commit message, is passed over. */
export function parseUnified(lines: string[], ending: PatchEnding): FilePatch[] {
  const files: FilePatch[] = [];
  let fenced = false;
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] ?? "";
    const file = files.at(-1);
    if (BINARY.test(line) || line.startsWith("diff --cc ")) {
      const message = "The patch has a binary or merge diff, which cannot be applied. Nothing was changed.";
      throw new ToolError("unsupported", message, "Leave that file out, or use git apply through shell_exec.");
    }
    if (line.startsWith("diff --git ") || isFileHeader(lines, at)) {
      const header = readHeader(lines, at);
      if (ending.midLine && stopsInHeader(lines, at, header)) throw truncatedPatchError("it stops in a file header");
      files.push(header.file);
      at = header.next;
    } else if (line.startsWith("@@") || (/^[ +-]/.test(line) && lines[at - 1]?.startsWith("+++ "))) {
      if (!file) throw invalidPatch(`No file is named before the hunk on line ${at + 1}.`);
      const { hunk, next, warning } = readHunk(lines, at, { fenced, ending });
      file.hunks.push(hunk);
      file.warning = warning;
      at = next;
    } else {
      if (/^(?:```+[^`]*$|~~~)/.test(line)) fenced = !fenced;
      at++;
    }
  }
  return files;
}

/** Whether the patch is cut off inside a header, which could then name another file or create an empty one. */
function stopsInHeader(lines: string[], start: number, { file, next }: ReturnType<typeof readHeader>): boolean {
  const last = lines.at(-1) ?? "";
  if (file.action === "delete" || next < lines.length - 2) return false;
  if (next < lines.length) return /^(?:-{1,3}$|--- )/.test(lines[next] ?? "") && /^[-+]/.test(last);
  const destination = /^(?:rename|copy) to "?(.*)/.exec(last)?.[1];
  if (destination === undefined) return isFileHeader(lines, next - 2);
  const first = lines[start] ?? "";
  return !first.endsWith(destination) && first.includes(`b/${destination}`);
}

function readHeader(lines: string[], start: number): { file: FilePatch; next: number } {
  let at = start;
  const first = lines[at] ?? "";
  const git = first.startsWith("diff --git ") ? gitNames(first.slice("diff --git ".length)) : undefined;
  const fields = new Map<string, string>();
  if (git) {
    for (at++; GIT_FIELD.test(lines[at] ?? ""); at++) {
      const [, name = "", value = ""] = GIT_FIELD.exec(lines[at] ?? "") ?? [];
      fields.set(name, value);
    }
  }
  let names = git ?? ["", ""];
  if (isFileHeader(lines, at)) names = [nameIn(lines[at++]?.slice(4) ?? ""), nameIn(lines[at++]?.slice(4) ?? "")];

  const file: FilePatch = { ...targetOf(...names), hunks: [], blob: fields.get("index")?.split("..")[0] };
  // git's first line names the file twice, which tells a prefix from a folder.
  if (git && targetOf(...git).action === "update" && file.action !== "update") file.paths = targetOf(...git).paths;
  if (fields.has("new file mode")) file.action = "create";
  if (fields.has("deleted file mode")) file.action = "delete";
  for (const [field, action] of [
    ["rename", "move"],
    ["copy", "copy"],
  ] as const) {
    const [from, to] = [fields.get(`${field} from`), fields.get(`${field} to`)];
    if (from && to) Object.assign(file, { action, paths: [nameIn(from)], destination: nameIn(to) });
  }
  file.mode = modeOf(fields, file);
  return { file, next: at };
}

function modeOf(fields: Map<string, string>, file: FilePatch): number | undefined {
  const wanted = fields.get("new mode") ?? fields.get("new file mode");
  const mode = wanted ?? fields.get("index")?.split(" ")[1];
  if (mode && !/^100[0-7]{3}$/.test(mode.trim())) {
    const message = `The patch makes or changes ${file.paths[0]} as a symlink or submodule. Nothing was changed.`;
    throw new ToolError("unsupported", message, "Leave that file out, or use git apply through shell_exec.");
  }
  return wanted === undefined ? undefined : Number.parseInt(wanted.trim().slice(3), 8);
}
