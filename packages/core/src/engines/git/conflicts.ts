import { lstatSync } from "node:fs";
import { ToolError } from "../../contract/errors.js";
import { someOf } from "../../contract/wording.js";
import { textOrEmpty } from "../../host/paths.js";
import type { Git } from "./git.js";
import { decodeNames, encodeNames } from "./names.js";
import type { Status, StatusEntry } from "./status.js";

const DEFAULT_MARKER_SIZE = 7;
/** Keeps a command line within what Windows takes. */
const NAMES_PER_COMMAND = 100;
/** The values of the `merge` attribute with which git merges by lines. */
const MERGED_BY_LINES = ["unspecified", "set", "text"];

/** Stages of the index. */
const [MERGED, THEIRS] = [0, 3];

interface MergeStyle {
  marker: RegExp;
  byLines: boolean;
}

/**
 * Staging a file tells git that its conflict is resolved, so this throws unless every conflict really is. That includes
 * those that were staged earlier, as by `git add -A`.
 */
export async function requireResolved(
  git: Git,
  status: Status,
  named: string[],
  willBeStaged: (entry: StatusEntry) => boolean,
): Promise<void> {
  const { conflicted, unstaged } = status;
  const names = [...new Set([...conflicted.map(({ path }) => path), ...(await stagedConflicts(git, status))])];
  if (names.length === 0) return;
  const styles = await mergeStyles(git, names);
  const blobs = await indexedFiles(git);
  const refuse = (which: string[], problem: string, hint: string) => {
    if (which.length === 0) return;
    const shown = someOf(which.map((name) => git.display(name)));
    throw new ToolError("conflict", `${problem} ${shown}. Nothing was staged.`, hint);
  };

  const takenFromIndex = new Set(unstaged.filter((entry) => !willBeStaged(entry)).map(({ path }) => path));
  const marked: string[] = [];
  for (const name of names) {
    const staged = takenFromIndex.has(name) && blobs.get(`${MERGED}\t${name}`);
    const text = staged
      ? (await git.read(["cat-file", "blob", staged])).toString()
      : textOrEmpty(encodeNames(git.absolute(name)));
    // Without its NULs and its byte order mark, a marker in UTF-16 reads like any other.
    if (styles.get(name)?.marker.test(text.replace(/[\0\ufffd]/g, ""))) marked.push(name);
  }
  refuse(
    marked,
    "Conflict markers are left in",
    "Edit each to what it should be, without the <<<<<<<, ======= and >>>>>>> lines, then name it in files.",
  );

  const unsettled: string[] = [];
  for (const entry of conflicted.filter(({ path }) => !named.includes(path))) {
    const theirs = blobs.get(`${THEIRS}\t${entry.path}`);
    const isSettled =
      willBeStaged(entry) && styles.get(entry.path)?.byLines && (await isTextOnBothSides(git, entry, theirs));
    if (!isSettled) unsettled.push(entry.path);
  }
  refuse(
    unsettled,
    "The conflict is not settled in",
    "Keep, edit or delete each as it should be, then name it in files.",
  );
}

/** Only then did git write markers, so that their absence shows that somebody has settled the conflict. */
async function isTextOnBothSides(git: Git, { path, status }: StatusEntry, theirs?: string): Promise<boolean> {
  if (!theirs || (status !== "both_modified" && status !== "both_added")) return false;
  const file = encodeNames(git.absolute(path));
  if (lstatSync(file, { throwIfNoEntry: false })?.isFile() === false || textOrEmpty(file).includes("\0")) return false;
  return !(await git.read(["cat-file", "blob", theirs])).includes(0);
}

/** The staged files that had a conflict. The index remembers them, also after a squash or a stash pop. */
async function stagedConflicts(git: Git, { staged }: Status): Promise<string[]> {
  if (staged.length === 0) return [];
  const listed = decodeNames(await git.read(["ls-files", "--resolve-undo", "-z"]));
  const resolved = new Set([...listed.matchAll(/\t([^\0]+)\0/g)].map(([, name]) => name));
  return staged.filter(({ path, status }) => status !== "deleted" && resolved.has(path)).map(({ path }) => path);
}

/** The ids of the index's regular files, by stage, tab and name. Git cannot be asked by a name that is not UTF-8. */
async function indexedFiles(git: Git): Promise<Map<string, string>> {
  const entries = decodeNames(await git.read(["ls-files", "--stage", "-z"])).matchAll(
    /(?<=^|\0)100\d+ (\w+) ([^\0]+)/g,
  );
  return new Map(Array.from(entries, ([, id = "", stageAndName = ""]) => [stageAndName, id]));
}

/** How `.gitattributes` has each of these files merged. */
async function mergeStyles(git: Git, names: string[]): Promise<Map<string, MergeStyle>> {
  const styles = new Map<string, MergeStyle>();
  for (let from = 0; from < names.length; from += NAMES_PER_COMMAND) {
    const batch = names.slice(from, from + NAMES_PER_COMMAND);
    const listed = await git.read(["check-attr", "-z", "merge", "conflict-marker-size", "--", ...batch]);
    // For each name: name, "merge", its value, name, "conflict-marker-size", its value.
    const fields = listed.toString().split("\0");
    for (const [index, name] of batch.entries()) {
      const [merge = "", size = ""] = [fields[index * 6 + 2], fields[index * 6 + 5]];
      const sizes = /^[1-9]\d{0,3}$/.test(size) ? [DEFAULT_MARKER_SIZE, size] : [DEFAULT_MARKER_SIZE];
      const marker = new RegExp(`^(${sizes.map((each) => `<{${each}}|>{${each}}`).join("|")}) `, "m");
      styles.set(name, { marker, byLines: MERGED_BY_LINES.includes(merge) });
    }
  }
  return styles;
}
