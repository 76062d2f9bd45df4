import { posix } from "node:path";
import { escapeRegex } from "../../../../contract/wording.js";
import { ripgrep } from "../../../../host/walk/ripgrep.js";
import { planWalk } from "../../../../host/walk/walk.js";

const TYPED_SOURCES = ["--type-add=typed:*.{ts,tsx,mts,cts,vue,svelte}", "--type=typed", "--glob=!node_modules"];

/** The TypeScript files that import a file named like one of these. A search, so that other JSON loads no compiler. */
export async function jsonImporters(files: string[], root: string, signal: AbortSignal): Promise<string[]> {
  const names = new Set(files.map((file) => escapeRegex(posix.basename(file))));
  if (names.size === 0) return [];
  const pattern = `\\b(from|import|require)[ (]*["'][^"']*/(${[...names].join("|")})["']`;
  const importers: string[] = [];
  await ripgrep({
    flags: ["--files-with-matches", ...planWalk(root, {}).flags, ...TYPED_SOURCES, `--regexp=${pattern}`],
    folder: root,
    signal,
    separator: "\0",
    onRecord: (file) => importers.push(posix.join(root, file)),
  });
  return importers;
}
