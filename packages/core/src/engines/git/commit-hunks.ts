// Commits some hunks of the working changes. The working files are never written, and what is staged stays staged.
import { isUtf8 } from "node:buffer";
import { isLargeDiff, runTextJob } from "../../changes/text-jobs.js";
import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { shorten, someOf } from "../../contract/wording.js";
import { contains } from "../../host/paths.js";
import { runJob } from "../files/edit/run-job.js";
import { applySplices } from "../files/edit/splices.js";
import type { FilePatch } from "../files/patch/file-patch.js";
import { parsePatch } from "../files/patch/parse-patch.js";
import { isRefusal } from "./failures.js";
import type { Git } from "./git.js";
import { type CommitOptions, makeCommit, type NewCommit } from "./make-commit.js";
import { literal } from "./repository.js";
import { headOrEmptyTree } from "./revisions.js";
import { resetToHead, treeWith, withIndexCopy, withSpareIndex } from "./spare-index.js";
import type { Status } from "./status.js";

const FROM_THE_DIFF = 'Copy the hunks from view_diff with type: "all", and untracked: true for a new file.';

/** One file's part of the patch, by git's names. */
interface Selection extends FilePatch {
  name: string;
  newName: string;
}

/** The trees of HEAD, and of HEAD with the selected files as they are in the work tree. */
interface Trees {
  head: string;
  work: string;
}

export async function commitHunks(
  git: Git,
  patch: string,
  status: Status,
  options: CommitOptions & Pick<ToolContext, "authorize">,
): Promise<NewCommit> {
  if (status.conflicted.length > 0 || (status.operation && !["bisect", "rebase"].includes(status.operation))) {
    const message = `A ${status.operation ?? "conflict"} is not settled, and a commit of some hunks would drop the rest of it.`;
    throw new ToolError("conflict", message, "Finish it first, with a commit that has no patch.");
  }
  const selections = parsePatch(patch).map((file) => select(git, file, status));
  const names = [...new Set(selections.flatMap(({ name, newName }) => [name, newName]))];
  if (new Set(selections.map(({ name }) => name)).size < selections.length) {
    const message = "The patch names a file twice. Nothing was committed.";
    throw new ToolError("invalid_patch", message, "Put all of a file's hunks under one header.");
  }
  await options.authorize({ effects: names.map((name) => ({ kind: "read", path: git.absolute(name), link: true })) });

  const head = await headOrEmptyTree(git);
  const commit = await withSpareIndex(git, async (spare) => {
    const trees = { head, work: await treeWith(spare, "--all", names) };
    const entries: string[] = [];
    for (const selection of selections) entries.push(...(await indexEntries(git, selection, trees)));
    await resetToHead(spare);
    await spare.change(["update-index", "-z", "--index-info"], entries.map((entry) => `${entry}\0`).join(""));
    return makeCommit(spare, options, "Nothing was staged.");
  });
  await updateIndex(git, [head, commit.hash], status);
  return commit;
}

/** A diff's names start at the repository's top. One that a model wrote may start at the call's directory. */
function select(git: Git, file: FilePatch, { staged, unstaged, untracked }: Status): Selection {
  const changed = new Set(
    [...staged, ...unstaged, ...untracked].flatMap(({ path, old_path = path }) => [path, old_path]),
  );
  const nameAmong = (paths: string[]) => {
    const inside = paths.filter((each) => contains(git.repository.top, git.caller.resolve(each)));
    const name = [...paths, ...inside.map((each) => git.nameOf(each))].find((each) => changed.has(each));
    if (name) return name;
    throw new ToolError("no_match", `${paths[0]} has no uncommitted changes. Nothing was committed.`, FROM_THE_DIFF);
  };
  const name = nameAmong(file.paths);
  return { ...file, name, newName: file.destination ? nameAmong([file.destination]) : name };
}

/** The lines for `update-index --index-info` that give a file its selected hunks. */
async function indexEntries(git: Git, selection: Selection, trees: Trees): Promise<string[]> {
  const { name, newName, action, hunks } = selection;
  const [old, work] = await Promise.all([entryIn(git, trees.head, name), entryIn(git, trees.work, newName)]);
  const removal = old && `0 ${"0".repeat(old.id.length)}\t${name}`;
  if (action === "delete" && removal && !work) return [removal];
  const isMoved = action === "move" && !(await entryIn(git, trees.work, name));
  if (!work || action === "delete" || (action === "create" && old) || (action === "move" && !(old && isMoved))) {
    const message = `What the patch does to ${git.display(name)} is not among the working changes. Nothing was committed.`;
    throw new ToolError("no_match", message, FROM_THE_DIFF);
  }
  const none = Buffer.alloc(0);
  const [before = none, now = none] = await Promise.all(
    [old, work].map((entry) => entry && git.read(["cat-file", "blob", entry.id])),
  );
  // Latin-1 keeps every byte of a file that is not UTF-8.
  const encoding = isUtf8(before) && isUtf8(now) ? "utf8" : "latin1";
  const request = { path: git.display(name), text: before.toString(encoding), hunks };
  const splices = hunks.length > 0 ? (await runJob("applyHunks", request, hunks, git.caller.signal)).splices : [];
  const after = Buffer.from(applySplices(request.text, splices), encoding);
  if (!after.equals(now)) {
    const diff = old ? await git.read(["diff", ...LINES_ONLY, old.id, work.id]) : undefined;
    const versions = { before, after, now, diff };
    requireWorkingChanges(request.path, versions);
    await requireWorkingPlaces(request.path, versions, git.caller.signal);
  }
  const id = (await git.change(["hash-object", "-w", "--stdin", "--no-filters"], after)).toString().trim();
  const mode = old && selection.mode === undefined ? old.mode : work.mode;
  return [...(isMoved && removal ? [removal] : []), `${mode} ${id}\t${newName}`];
}

const LINES_ONLY = ["--unified=0", "--text", "--no-color", "--no-ext-diff", "--no-textconv"];

async function entryIn(git: Git, tree: string, name: string): Promise<{ mode: string; id: string } | undefined> {
  const [, mode, id] = /^(\d+) blob (\w+)/.exec((await git.query(["ls-tree", tree, "--", literal(name)])) ?? "") ?? [];
  return mode && id ? { mode, id } : undefined;
}

/** A file in HEAD, with the hunks, and in the work tree. `diff` leads from the first to the last. */
type Versions = Record<"before" | "after" | "now", Buffer> & { diff?: Buffer };

const linesOf = (bytes: Buffer) => (bytes.length > 0 ? bytes.toString("latin1").replace(/\n$/, "").split("\n") : []);
const marked = (mark: string, diff: Buffer) =>
  linesOf(diff.subarray(diff.indexOf("\n@@"))).flatMap((line) => (line.startsWith(mark) ? line.slice(1) : []));

/** A commit must not hold a line that the working file never had, nor lack one that it still has. */
function requireWorkingChanges(shown: string, file: Versions) {
  const [before, after] = [linesOf(file.before), linesOf(file.after)];
  const [added] = without(without(after, before), file.diff ? marked("+", file.diff) : linesOf(file.now));
  const [removed] = without(without(before, after), file.diff ? marked("-", file.diff) : []);
  const stray = added ?? removed;
  if (stray === undefined) return;
  const line = JSON.stringify(shorten(Buffer.from(stray, "latin1").toString(), 80));
  const message = `The patch ${added === undefined ? "removes" : "adds"} ${line} in ${shown}, which the working changes do not. Nothing was committed.`;
  throw new ToolError("no_match", message, FROM_THE_DIFF);
}

/** Among like lines, a hunk whose numbers are off also applies where the working file has no such change. */
async function requireWorkingPlaces(shown: string, { before, after, now, diff }: Versions, signal: AbortSignal) {
  const changed = diff ? marked("+", diff).length + marked("-", diff).length : linesOf(now).length;
  const lines = { before: linesOf(before), between: linesOf(after), now: linesOf(now), changed };
  const large = isLargeDiff(before.toString("latin1"), now.toString("latin1"));
  if (await runTextJob("isPartOf", lines, { large, signal })) return;
  const message = `The patch puts its lines in another place of ${shown} than the working changes do. Nothing was committed.`;
  throw new ToolError("no_match", message, FROM_THE_DIFF);
}

/** Each line of `taken` takes away one equal line. */
function without(lines: string[], taken: string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of taken) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const left = counts.get(line) ?? 0;
    counts.set(line, left - 1);
    return left <= 0;
  });
}

/** The real index still has the files as they were, which would now read as the commit taken back. */
async function updateIndex(git: Git, commits: string[], { staged }: Status): Promise<void> {
  const listed = await git.read(["diff-tree", "-r", "-z", "--name-only", ...commits, "--"]);
  const names = listed.toString().split("\0").filter(Boolean);
  const hasStaged = new Set(staged.flatMap(({ path, old_path = path }) => [path, old_path]));
  const plain = names.filter((name) => !hasStaged.has(name));
  if (plain.length > 0) await git.changePaths(["reset", "--quiet"], plain.map(literal));
  const unmerged: string[] = [];
  for (const name of names.filter((each) => hasStaged.has(each))) {
    const patch = await git.read(["diff-tree", "--patch", "--binary", "--full-index", ...commits, "--", literal(name)]);
    const merge = (target: Git) => target.change(["apply", "--cached", "--3way", "--whitespace=nowarn"], patch);
    try {
      // On a copy first: a clash would be left in the index as a conflict.
      await withIndexCopy(git, merge);
      await merge(git);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const differs = await git.read(["diff-index", "--cached", "--name-only", "HEAD", "--", literal(name)]);
      if (differs.length > 0) unmerged.push(git.display(name));
    }
  }
  if (unmerged.length > 0)
    git.caller.warn(`The staged version of ${someOf(unmerged)} is kept as it was, and may lack the committed hunks.`);
}
