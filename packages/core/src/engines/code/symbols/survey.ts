import { readFileSync, statSync } from "node:fs";
import { MEGABYTE } from "../../../contract/limits.js";
import { decodeText } from "../../../host/text/decode.js";
import type { Definition } from "../languages/tree-sitter/definition.js";
import type { Located } from "./pick.js";

export interface Survey {
  files: string[];
  /** Only files that contain this are parsed. */
  word: string;
}

/** A larger source file is generated, and would take most of the time. */
const MAX_SOURCE_BYTES = 2 * MEGABYTE;

async function textOf(path: string): Promise<string | undefined> {
  try {
    return statSync(path).size > MAX_SOURCE_BYTES ? undefined : (await decodeText(readFileSync(path)))?.text;
  } catch {
    // It went, or is unreadable. A search over many files goes on without it.
    return undefined;
  }
}

export async function* sourcesWith({ files, word }: Survey): AsyncGenerator<{ path: string; text: string }> {
  for (const path of files) {
    const text = await textOf(path);
    if (text?.includes(word)) yield { path, text };
  }
}

/** What many files define, locals aside. */
export async function survey(
  request: Survey,
  outline: (path: string, text: string) => Definition[] | Promise<Definition[]>,
): Promise<Located[]> {
  const found: Located[] = [];
  for await (const { path, text } of sourcesWith(request)) {
    for (const definition of await outline(path, text)) if (!definition.local) found.push({ ...definition, path });
  }
  return found;
}
