import { readFileSync, statSync } from "node:fs";
import { MEGABYTE } from "../../../contract/limits.js";
import { digest } from "../../../host/digest.js";
import { decodeText } from "../../../host/text/decode.js";
import { languageOf } from "../../code/languages/file-types.js";
import { chunksOf } from "./chunks.js";
import { gistOf } from "./gist.js";
import { isBuildOutput, isWorthEmbedding, roleOf } from "./roles.js";
import { normalizeName, splitIdentifiers } from "./words.js";

const MAX_INDEXED_BYTES = MEGABYTE;
/** These stand in for the hash of a file that is left out, and that a search reports. */
export const HOLDS_KEY = "holds a key";
export const TOO_LARGE = "too large";
export const NOT_TEXT = "not text";
/** No file has this stamp, so the next query reads it again. */
const UNSETTLED = "unsettled";
/** The header and the start of a body: on the next line, or past the quotes or comment marks that code puts between. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----((\s|\\[rn])+[\w+/:-]{9}|(\W|\\[rn]){0,80}[A-Za-z\d][A-Za-z\d+/]{39})/;
const LOGIC = /^[ \t}]*(?:else )?(?:if|elif|unless|for|while|match|switch|case|try|return)\b/gm;
const DEFINITION =
  /^[ \t]*(?:[a-z]+ ){0,3}(?:class|module|defmodule|defprotocol|interface|protocol|trait|struct|enum|object|defp?|defmacro|fun|func|function|fn) +(?:\w+[.:]+)*([A-Za-z_]\w*)/gm;

/** For a language that has no grammar here. */
const namesByKeyword = (text: string) => Array.from(text.matchAll(DEFINITION), ([, name = ""]) => name);

/** A chunk, as ranking needs it. */
export interface Passage {
  line: number;
  endLine: number;
  /** The names that it defines, normalized. */
  names: string[];
  /** The same as they are spelt. Absent if an earlier release indexed it, and it is to be read again. */
  spelt?: string[];
  /** How many of its lines branch or return. */
  logic?: number;
  /** The digest of its gist, under which its vector is kept. Absent if it is not to have one. */
  key?: string;
}

/** A file, ready to be stored. One that is not searched has no parts, and is stored so that it is not read again. */
export interface Document {
  path: string;
  stamp: string;
  hash: string;
  parts: { passage: Passage; gist?: string; title: string; body: string }[];
}

/** A file as it is now. One that is too large or cannot be read has no bytes. */
interface Snapshot {
  stamp: string;
  hash: string;
  bytes?: Buffer;
}

/** Changes whenever the file does, also if its size and modification time are put back. */
export function stampOf(absolute: string): string {
  const stats = statsOf(absolute);
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}:${stats.ino}` : "absent";
}

function statsOf(absolute: string) {
  try {
    return statSync(absolute);
  } catch {
    return undefined;
  }
}

export function snapshotOf(absolute: string): Snapshot {
  const stamp = stampOf(absolute);
  const stats = statsOf(absolute);
  if (!stats?.isFile()) return { stamp, hash: "" };
  if (stats.size > MAX_INDEXED_BYTES) return { stamp, hash: TOO_LARGE };
  // A second write in the same tick of the file system's clock would leave the same stamp.
  const tick = stats.ctimeMs % 1000 === 0 ? 2000 : 25;
  const isSettled = Math.abs(Date.now() - stats.ctimeMs) > tick;
  try {
    const bytes = readFileSync(absolute);
    return { stamp: isSettled ? stamp : UNSETTLED, hash: digest(bytes), bytes };
  } catch {
    // The cause may pass with no change to the file, as when too many are open.
    return { stamp: UNSETTLED, hash: "" };
  }
}

export async function documentOf(path: string, { stamp, hash, bytes }: Snapshot, absolute: string): Promise<Document> {
  const text = bytes && (await decodeText(bytes, { path: absolute }))?.text;
  if (bytes && text === undefined) return { path, stamp, hash: NOT_TEXT, parts: [] };
  if (!text || isBuildOutput(path, text)) return { path, stamp, hash, parts: [] };
  if (PRIVATE_KEY.test(text)) return { path, stamp, hash: HOLDS_KEY, parts: [] };
  const embeds = isWorthEmbedding(path);
  const role = roleOf(path);
  const parts = (await chunksOf(path, text)).map((chunk) => {
    const gist = embeds ? gistOf(path, chunk, role === "docs") : undefined;
    const spelt = [...new Set(role === "source" && !languageOf(path) ? namesByKeyword(chunk.text) : chunk.names)];
    const names = [...new Set(spelt.map(normalizeName))];
    const title = splitIdentifiers([path.replace(/(?<=\w)\.\w+$/, ""), chunk.within, ...spelt].join(" "));
    const logic = role === "source" ? (chunk.text.match(LOGIC)?.length ?? 0) : 0;
    const passage = { line: chunk.line, endLine: chunk.endLine, names, spelt, logic, key: gist && digest(gist) };
    return { passage, gist, title, body: `${splitIdentifiers(chunk.text)} ${names.join(" ")}` };
  });
  return { path, stamp, hash, parts };
}
