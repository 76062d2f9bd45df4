import { readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { MEGABYTE } from "../../../contract/limits.js";
import type { ToolContext } from "../../../contract/tool.js";
import { contains, isDirectory, realLocation, withSlashes } from "../../../host/paths.js";
import { decodeText } from "../../../host/text/decode.js";
import { listFiles } from "../../../host/walk/list-files.js";
import type { Definition, Located } from "./definition.js";
import { familyOf } from "./file-types.js";

export type SourceText = { path: string; text: string };
/** Only the files that contain the word are parsed. */
export type WordSearch = { files: string[]; word: string };
/** A file or folder, the root whose projects it belongs to, and the folder that paths in messages start from. */
export type Location = { path: string; root: string; cwd: string };

/** A larger source file is generated, and would take most of the time. */
const MAX_SOURCE_BYTES = 2 * MEGABYTE;

/** Where a caller's path really is, spelt with `/`. */
export function locationOf(given: string, { resolve, roots, workspace, cwd }: ToolContext): Location {
  const path = realLocation(resolve(given));
  return { path: withSlashes(path), root: withSlashes(roots.find((root) => contains(root, path)) ?? workspace), cwd };
}

/** The readable source files under a folder; for a file, those of its root that can share names with it. */
export async function relatedSources({ path, root }: Location, context: ToolContext): Promise<string[]> {
  const [folder, family] = isDirectory(path) ? [path] : [root, familyOf(path)];
  return (await listFiles(folder, { signal: context.signal }))
    .filter((file) => (family ? familyOf(file) === family : familyOf(file)) && !/(^|\/)node_modules\//.test(file))
    .map((file) => posix.join(folder, file))
    .filter((file) => context.mayRead(file, { link: false }));
}

export async function* sourcesWith({ files, word }: WordSearch): AsyncGenerator<SourceText> {
  for (const path of files) {
    // A search over many files goes on without one that has gone, or is unreadable.
    const text = await textOf(path).catch(() => undefined);
    if (text?.includes(word)) yield { path, text };
  }
}

const textOf = async (path: string) =>
  statSync(path).size > MAX_SOURCE_BYTES ? undefined : (await decodeText(readFileSync(path), { path }))?.text;

/** What many files define, locals aside. */
export async function searchDefinitions(search: WordSearch, outline: (source: SourceText) => Promise<Definition[]>) {
  const found: Located[] = [];
  for await (const source of sourcesWith(search)) {
    for (const each of await outline(source)) if (!each.local) found.push({ ...each, path: source.path });
  }
  return found;
}
