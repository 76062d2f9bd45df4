// The patch of new files is written here. Git would need a process for each, or a change to the index.
import { lstat, readFile, readlink } from "node:fs/promises";
import { ToolError } from "../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../contract/limits.js";
import { formatBytes } from "../../contract/wording.js";
import { MAX_OUTPUT_BYTES } from "./failures.js";
import type { Git } from "./git.js";
import { decodeNames, encodeNames } from "./names.js";

/** How far git looks for a NUL, to tell a binary file. */
const SNIFFED_BYTES = 8000;

/** The files that git neither tracks nor ignores. A repository in the work tree is one name, which ends in `/`. */
export async function listUntracked(git: Git, pathspecs: string[]): Promise<string[]> {
  const listed = await git.read(["ls-files", "--others", "--exclude-standard", "-z", "--", ...pathspecs]);
  return decodeNames(listed).split("\0").filter(Boolean);
}

/** The patch that creates these files, and the names that could not be read as files. */
export async function patchOfNewFiles(git: Git, names: string[]): Promise<{ patch: Buffer; unread: string[] }> {
  const parts: Buffer[] = [];
  const unread: string[] = [];
  let size = 0;
  for (const name of names) {
    git.caller.signal.throwIfAborted();
    const part = await patchOfNewFile(name, encodeNames(git.absolute(name))).catch(() => undefined);
    if (part) parts.push(part);
    else unread.push(name);
    size += part?.length ?? 0;
    if (size > MAX_OUTPUT_BYTES) {
      const message = `The untracked files hold over ${formatBytes(MAX_OUTPUT_BYTES)}.`;
      throw new ToolError("too_large", message, "Narrow the call with path.");
    }
  }
  return { patch: Buffer.concat(parts), unread };
}

async function patchOfNewFile(name: string, file: Buffer): Promise<Buffer | undefined> {
  const stats = await lstat(file);
  const isLink = stats.isSymbolicLink();
  if (!isLink && !stats.isFile()) return undefined;
  const mode = isLink ? "120000" : stats.mode & 0o100 ? "100755" : "100644";
  const bytes = isLink ? await readlink(file, "buffer") : stats.size <= MAX_FILE_BYTES && (await readFile(file));
  const header = `diff --git ${quoted(`a/${name}`)} ${quoted(`b/${name}`)}\nnew file mode ${mode}\n`;
  if (!bytes || bytes.subarray(0, SNIFFED_BYTES).includes(0))
    return encodeNames(`${header}Binary files /dev/null and ${quoted(`b/${name}`)} differ\n`);
  if (bytes.length === 0) return encodeNames(header);
  const text = bytes.toString("latin1");
  const lines = text.replace(/\n$/, "").split("\n");
  const range = lines.length === 1 ? "1" : `1,${lines.length}`;
  const body = `+${lines.join("\n+")}\n${text.endsWith("\n") ? "" : "\\ No newline at end of file\n"}`;
  const names = `--- /dev/null\n+++ ${quoted(`b/${name}`)}${name.includes(" ") ? "\t" : ""}\n`;
  return Buffer.concat([encodeNames(`${header}${names}@@ -0,0 +${range} @@\n`), Buffer.from(body, "latin1")]);
}

/** In C's notation, as git has it, if the name holds a quote, a backslash or a control character. */
function quoted(name: string): string {
  const escaped = name.replace(/["\\]|[^ -~\u0080-\uffff]/g, (character) =>
    /["\\]/.test(character) ? `\\${character}` : `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  return escaped === name ? name : `"${escaped}"`;
}
