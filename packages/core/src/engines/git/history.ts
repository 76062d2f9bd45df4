import { ToolError } from "../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../contract/limits.js";
import { formatBytes } from "../../contract/wording.js";
import { requireText } from "../../host/text/read-file.js";
import { requireKnownPath } from "./diff.js";
import type { Git } from "./git.js";
import { literal } from "./repository.js";
import { findCommit, parseRange, requireCommit, resolveRange } from "./revisions.js";

export interface Commit {
  hash: string;
  author: string;
  email: string;
  /** ISO 8601, in the author's time zone. */
  date: string;
  message: string;
}

export interface LogRequest {
  count: number;
  /** A commit or a range. */
  revision?: string;
  path?: string;
}

const FIELDS = ["%H", "%an", "%ae", "%aI", "%B"];
const LOG_OPTIONS = ["-z", `--format=${FIELDS.join("%x00")}`, "--encoding=UTF-8", "--no-show-signature", "--no-color"];

/** Newest first. Empty before the first commit. */
export async function readLog(git: Git, { count, revision = "HEAD", path }: LogRequest): Promise<Commit[]> {
  const start = revision === "HEAD" ? await findCommit(git, revision) : await resolveRevision(git, revision);
  const pathspecs = path === undefined ? [] : [literal(git.nameOf(path))];
  if (!start) return [];
  const output = await git.read(["log", ...LOG_OPTIONS, `--max-count=${count}`, start, "--", ...pathspecs]);
  if (output.length === 0 && path !== undefined) await requireKnownPath(git, path);
  return parseLog(output.toString());
}

export async function readCommit(git: Git, revision: string): Promise<Commit> {
  if (parseRange(revision)) {
    const hint = "Pass it to git_log as revision for its commits, or to view_diff as type for its diff.";
    throw new ToolError("invalid_arguments", "revision is a range, not one commit.", hint);
  }
  const hash = await requireCommit(git, revision);
  const [commit] = parseLog((await git.read(["log", ...LOG_OPTIONS, "--max-count=1", hash, "--"])).toString());
  return commit as Commit;
}

/** A file's text in a commit, or a folder's names, one a line. */
export async function readContent(git: Git, revision: string, path: string): Promise<string> {
  const commit = await requireCommit(git, revision);
  const name = git.nameOf(path);
  const shown = git.display(name);
  const entry = name ? await git.query(["ls-tree", "--long", "-z", commit, "--", literal(name)]) : `0 tree ${commit}`;
  const [, kind, object = "", size] = entry?.split(/\s+/) ?? [];
  if (!kind) {
    const hint = "Pass its folder as path to see what was there, or find its commits with git_log and path.";
    throw new ToolError("not_found", `${shown} does not exist in ${revision}.`, hint);
  }
  if (kind === "commit") return `Subproject commit ${object}\n`;
  if (kind === "tree") return formatTree(await git.read(["ls-tree", "-z", object]));
  if (Number(size) > MAX_FILE_BYTES) {
    const message = `${shown} is ${formatBytes(Number(size))} there; the limit is ${formatBytes(MAX_FILE_BYTES)}.`;
    throw new ToolError("too_large", message, "Work on it with `git show` in shell_exec.");
  }
  return (await requireText(await git.read(["cat-file", "blob", object]), git.absolute(name), git.caller)).text;
}

async function resolveRevision(git: Git, revision: string): Promise<string> {
  const range = parseRange(revision);
  if (!range) return requireCommit(git, revision);
  const { from, dots, to } = await resolveRange(git, range);
  return `${from}${dots}${to}`;
}

function parseLog(output: string): Commit[] {
  const values = output.split("\0");
  return Array.from({ length: Math.floor(values.length / FIELDS.length) }, (_, index) => {
    const at = index * FIELDS.length;
    const [hash = "", author = "", email = "", date = "", message = ""] = values.slice(at, at + FIELDS.length);
    return { hash, author, email, date, message: message.trimEnd() };
  });
}

function formatTree(tree: Buffer): string {
  const entries = [...tree.toString().matchAll(/\d+ (\w+) \w+\t([^\0]+)\0/g)];
  return entries.map(([, kind, name]) => `${name}${kind === "blob" ? "" : "/"}\n`).join("");
}
