import { unescapeName } from "../../../changes/diff/quoted-name.js";
import { type FilePatch, invalidPatch } from "./file-patch.js";

const DEV_NULL = "/dev/null";
/** git's `a/` and `b/`, and those of diff.mnemonicPrefix. */
const PREFIX = /^[abciow12]\//;
const QUOTED = /^"((?:[^"\\]|\\.)*)"/;

const bare = (name: string) => name.replace(PREFIX, "");

/** A name from a header: without git's quoting, or diff's time stamp. A stamp of 1970 marks a missing file. */
export function nameIn(field: string): string {
  const quoted = QUOTED.exec(field)?.[1];
  if (/\t(?:1970-01-01|1969-12-31) \d\d:[03]0:00/.test(field)) return DEV_NULL;
  if (quoted === undefined) return (field.split("\t", 1)[0] ?? "").replace(/ \d{4}-\d\d-\d\d \d\d:.*$/, "").trim();
  return unescapeName(Buffer.from(quoted)).toString();
}

/** The two names after `diff --git`. Unquoted ones may hold spaces; they are then of one length, or named again below. */
export function gitNames(rest: string): [string, string] {
  const cut = QUOTED.exec(rest)?.[0].length ?? (rest.endsWith('"') ? rest.indexOf(' "') : rest.length >> 1);
  return [nameIn(rest.slice(0, cut)), nameIn(rest.slice(cut + 1))];
}

export function nameOneFile(old: string, fresh: string): boolean {
  return (
    old === DEV_NULL ||
    fresh === DEV_NULL ||
    (bare(old) === bare(fresh) && /[./]/.test(old)) ||
    (old.startsWith("a/") && fresh.startsWith("b/"))
  );
}

/** What a pair of names asks for. */
export function targetOf(old: string, fresh: string): Pick<FilePatch, "action" | "paths" | "destination"> {
  if (old === DEV_NULL && fresh === DEV_NULL) throw invalidPatch("A file header names /dev/null twice.");
  if (old === DEV_NULL) return { action: "create", paths: [fresh.replace(/^b\//, "")] };
  if (fresh === DEV_NULL) return { action: "delete", paths: [old.replace(/^a\//, ""), old] };
  if (PREFIX.test(old) && PREFIX.test(fresh) && old[0] !== fresh[0]) {
    if (bare(old) === bare(fresh)) return { action: "update", paths: [bare(old)] };
    return { action: "move", paths: [bare(old)], destination: bare(fresh) };
  }
  // `diff x.orig x` and `diff -r old new` name one file in two ways.
  const inner = (name: string) => name.slice(name.indexOf("/") + 1);
  const sameInside = old === fresh ? PREFIX.test(old) : inner(old) === inner(fresh);
  return { action: "update", paths: [...new Set([fresh, old, ...(sameInside ? [inner(fresh)] : [])])] };
}
