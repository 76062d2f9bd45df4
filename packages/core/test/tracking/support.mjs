import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import path from "node:path";

/** Every path below `root`, with its kind, mode and content. */
export function picture(root, { withGit = false } = {}, folder = "") {
  const entries = readdirSync(path.join(root, folder))
    .filter((name) => withGit || name !== ".git")
    .flatMap((base) => {
      const name = path.posix.join(folder, base);
      const file = path.join(root, name);
      const stats = lstatSync(file);
      const mode = (stats.mode & 0o7777).toString(8);
      if (stats.isSymbolicLink()) return [[name, `link to ${readlinkSync(file)}`]];
      if (stats.isDirectory()) return [[name, `folder ${mode}`], ...Object.entries(picture(root, { withGit }, name))];
      const bytes = readFileSync(file);
      const content = bytes.length < 200 ? bytes.toString("latin1") : createHash("sha1").update(bytes).digest("hex");
      return [[name, `${mode} ${content}`]];
    });
  return Object.fromEntries(entries);
}

export const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => lstatSync(path.join(folder, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);

/** Text of a size that a snapshot leaves with git, where a smaller file would simply be copied. */
export const large = (label, ending = "\n") => `${label} line${ending}`.repeat(10_000);
