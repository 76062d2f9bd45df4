// A patch is taken apart as Latin-1, one character a byte, since its files need not share an encoding.

import { isUtf8 } from "node:buffer";
import { unescapeName } from "../../changes/diff/quoted-name.js";
import { decodeAs } from "../../host/text/decode.js";
import { occurrences } from "../../host/text/line-ending.js";
import { decodeNames } from "./names.js";
import type { StatusEntry } from "./status.js";

export interface DiffFile extends StatusEntry {
  additions: number;
  deletions: number;
  binary?: boolean;
  /** The policy does not let its contents be shown. */
  withheld?: boolean;
}

export interface FilePatch {
  file: DiffFile;
  /** Its part of the patch, one character a byte. */
  raw: string;
}

const FILE_HEADER = "diff --git ";

export function splitPatch(patch: Buffer): FilePatch[] {
  // Every line of a file's own text starts with a space, + or -, so it cannot pass for a header.
  const parts = `\n${patch.toString("latin1").replace(/\n$/, "")}`.split(`\n${FILE_HEADER}`).slice(1);
  const patches: FilePatch[] = [];
  for (const part of parts) {
    const next = { file: describeFile(part), raw: `${FILE_HEADER}${part}\n` };
    const previous = patches.at(-1);
    // A file that became a symlink, or the reverse, comes as a deletion and then a creation.
    if (previous?.file.path === next.file.path) {
      Object.assign(previous.file, { status: "type_changed", additions: next.file.additions });
      previous.raw += next.raw;
    } else patches.push(next);
  }
  return patches;
}

/** A file's part of a patch as text. Lines that are not UTF-8 are read as Windows-1252. */
export async function decodePatch(raw: string): Promise<string> {
  const whole = Buffer.from(raw, "latin1");
  if (isUtf8(whole)) return whole.toString();
  const legacy = (await decodeAs(whole, "windows-1252")).split("\n");
  const lines = raw.split("\n").map((line) => Buffer.from(line, "latin1"));
  return lines.map((line, index) => (isUtf8(line) ? line.toString() : legacy[index])).join("\n");
}

function describeFile(part: string): DiffFile {
  const hunksAt = part.indexOf("\n@@ ");
  const [names = "", ...headers] = (hunksAt < 0 ? part : part.slice(0, hunksAt)).split("\n");
  const hunks = hunksAt < 0 ? "" : part.slice(hunksAt);
  const header = (start: string) => headers.find((line) => line.startsWith(start))?.slice(start.length);
  const [from, to] = [header("rename from "), header("rename to ")];
  // Without a rename the first line holds one name twice, so its middle is known whatever spaces the name has.
  const identity =
    from && to
      ? { path: unquote(to), status: "renamed", old_path: unquote(from) }
      : {
          path: unquote(names.slice(0, (names.length - 1) / 2)).slice("a/".length),
          status: header("new file") ? "added" : header("deleted file") ? "deleted" : "modified",
        };
  return {
    ...identity,
    additions: occurrences(hunks, "\n+"),
    deletions: occurrences(hunks, "\n-"),
    ...(header("Binary files") && { binary: true }),
  };
}

function unquote(name: string): string {
  const bytes = Buffer.from(name, "latin1");
  return decodeNames(name.startsWith('"') ? unescapeName(bytes.subarray(1, -1)) : bytes);
}
