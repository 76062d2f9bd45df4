import { chmodSync } from "node:fs";
import path from "node:path";
import { git, scratch, workspace, writeFiles } from "../../../../test/support/workspace.js";

/** A folder that is a git repository on main, with an identity. `files` are its first commit, if there are any. */
export function repositoryFolder(files) {
  const root = scratch(files);
  git(root, "init", "-q", "-b", "main");
  git(root, "config", "user.name", "Test");
  git(root, "config", "user.email", "test@example.com");
  if (files) commitAll(root, "first");
  return root;
}

export function commitAll(root, message, files = {}) {
  writeFiles(root, files);
  git(root, "add", "-A");
  git(root, "commit", "-qm", message);
  return git(root, "rev-parse", "HEAD").trim();
}

export function executable(file, script) {
  writeFiles(path.dirname(file), { [path.basename(file)]: `#!/bin/sh\n${script}\n` });
  chmodSync(file, 0o755);
  return file;
}

/** A workspace on a new repository. */
export function repository(files, options) {
  const root = repositoryFolder(files);
  return {
    ...workspace(root, options),
    git: (...args) => git(root, ...args).trimEnd(),
    commit: (message, more) => commitAll(root, message, more),
    hook: (name, script) => executable(path.join(root, ".git/hooks", name), script),
  };
}

/** Leaves `repo` in a merge or rebase: a.txt has a conflict, and the other side also adds theirs.txt. */
export function startConflict(repo, operation, ...flags) {
  repo.git("switch", "-qc", "other");
  repo.commit("theirs", { "a.txt": "theirs\n", "theirs.txt": "t\n" });
  repo.git("switch", "-q", "main");
  repo.commit("ours", { "a.txt": "ours\n" });
  try {
    repo.git(operation, ...flags, "other");
  } catch {
    return;
  }
  throw new Error(`The ${operation} met no conflict.`);
}

export const paths = (entries) => entries.map((entry) => entry.path);
