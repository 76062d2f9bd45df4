import { posix } from "node:path";
import { textOrEmpty } from "../../../../host/paths.js";

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;

/**
 * These C files, each after those that it includes, directly or through other `sources`. clangd starts on a file as it
 * is opened, and takes a header from the disk unless that is open by then.
 */
export function includedFirst(texts: Map<string, string>, sources: string[]): string[] {
  if (texts.size <= 1) return [...texts.keys()];
  const byName = new Map<string, string[]>();
  for (const path of new Set([...texts.keys(), ...sources])) {
    byName.set(posix.basename(path), [...(byName.get(posix.basename(path)) ?? []), path]);
  }
  const [seen, ordered] = [new Set<string>(), [] as string[]];
  function visit(path: string): void {
    if (seen.has(path)) return;
    seen.add(path);
    for (const [, name = ""] of (texts.get(path) ?? textOrEmpty(path)).matchAll(INCLUDE)) {
      for (const header of byName.get(posix.basename(name)) ?? []) visit(header);
    }
    if (texts.has(path)) ordered.push(path);
  }
  for (const path of texts.keys()) visit(path);
  return ordered;
}
