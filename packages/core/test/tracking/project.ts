import { expect } from "vitest";
import { git, scratch, workspace } from "../../../../test/support/workspace";
import { picture } from "./support.mjs";

export function commitAll(root) {
  git(root, "init", "-qb", "main");
  git(root, "config", "user.name", "Test");
  git(root, "config", "user.email", "test@example.com");
  git(root, "add", "-A");
  git(root, "commit", "-qm", "Start");
  return root;
}

/** A workspace with a state folder of its own, in which nothing asks. */
export function project(files, options = {}) {
  const home = options.home ?? scratch();
  const w = workspace(files, { mode: "full", ...options, home });
  const run = (command, more) => w.call("shell_exec", { command, ...more });
  return {
    ...w,
    home,
    run,
    /** Runs a command that changes files, undoes it, and expects everything to be as it was. */
    async roundTrip(command, more) {
      const before = picture(w.root);
      const result = await run(command, more);
      expect(picture(w.root), result.text).not.toEqual(before);
      await w.ok("undo", { change_id: result.data.change_id ?? `none in: ${result.text}` });
      expect(picture(w.root)).toEqual(before);
      return result;
    },
  };
}

export const repository = (files, options) => project(commitAll(scratch(files)), options);

export const pathsIn = ({ data }) => data.files.map(({ path }) => path).sort();
