import { someOf } from "../../contract/wording.js";
import type { Git } from "./git.js";
import { decodeNames } from "./names.js";
import { excluding, literal } from "./repository.js";
import { readStatus } from "./status.js";

const MAX_LISTED = 20;

/** Unstages everything, and returns the paths. Working files, conflicts and a merge under way stay as they are. */
export async function unstage(git: Git): Promise<string[]> {
  const { warn } = git.caller;
  const { staged, unstaged, conflicted, operation } = await readStatus(git);
  if (staged.length === 0) return [];
  const changedSince = new Set(unstaged.map(({ path }) => path));
  const onlyInIndex = staged.map(({ path }) => path).filter((path) => changedSince.has(path));
  const versions = await stagedVersions(git, onlyInIndex);
  // With no pathspec, git would also forget the merge.
  await git.changePaths(["reset", "--quiet"], [literal(""), ...conflicted.map(({ path }) => excluding(path))]);
  if (versions.length > 0) {
    const list = someOf(versions, MAX_LISTED);
    warn(`Some staged versions differed from the working files. \`git cat-file blob <id>\` prints them: ${list}.`);
  }
  if (operation && operation !== "bisect") {
    warn(`The ${operation} is still under way. Stage its changes again before you commit, or they are left out.`);
  }
  return staged.map(({ path }) => git.display(path));
}

/** `path id` for each of these files, as the index has it. */
export async function stagedVersions(git: Git, names: string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const wanted = new Set(names);
  const index = decodeNames(await git.read(["ls-files", "--stage", "--abbrev=12", "-z"]));
  return [...index.matchAll(/\d+ (\w+) \d\t([^\0]+)\0/g)].flatMap(([, id, name = ""]) =>
    wanted.has(name) ? `${git.display(name)} ${id}` : [],
  );
}
