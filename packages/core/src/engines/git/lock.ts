import { digest } from "../../host/digest.js";
import { withLock } from "../../host/lock.js";
import { realLocation } from "../../host/paths.js";
import { CHANGE_TIMEOUT_MS, Git, type GitCaller } from "./git.js";

/** One change at a time in a work tree, across sessions and processes: between `add` and `commit`, git holds no lock. */
export function changeRepository<T>(caller: GitCaller, work: (git: Git) => Promise<T>): Promise<T> {
  const git = new Git(caller);
  const name = `git-${digest(realLocation(git.repository.gitDir))}`;
  return withLock(caller.settings.home, name, () => work(git), caller.signal, CHANGE_TIMEOUT_MS);
}
