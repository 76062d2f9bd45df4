import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { shellScript } from "../../host/platform/shell-script.js";
import { isExecutable } from "../../host/process/find-program.js";

/** The least that git takes for a repository. In one, Aider asks git before it writes to a file that it was not given. */
const EMPTY_REPOSITORY = {
  HEAD: "ref: refs/heads/main\n",
  config: "[user]\nname = aider\nemail = aider@localhost\n",
  // Aider skips ignored paths. A model that could write git's configuration could run a command.
  "info/exclude": ".git\n",
};

/** Aider makes an empty file before it finds that a path lies outside its repository. This calls such a path ignored. */
const GIT_WRAPPER = shellScript(`[ "$1" = check-ignore ] || exec git "$@"
git "$@" >/dev/null 2>&1
[ $? = 1 ] && exit 1
echo ignored
`);

/**
 * A private folder in which Aider works on copies. There it sees none of the repository's settings, and cannot touch
 * its index, its history or its other files.
 */
export class ScratchCopy {
  readonly folder = realpathSync(mkdtempSync(path.join(tmpdir(), "devtools-aider-")));
  readonly workTree = path.join(this.folder, "work");

  /** `texts` are by name in the work tree. */
  fill(texts: ReadonlyMap<string, string>): void {
    const dotGit = path.join(this.workTree, ".git");
    for (const name of ["objects", "refs/heads"]) mkdirSync(path.join(dotGit, name), { recursive: true });
    for (const [name, text] of Object.entries(EMPTY_REPOSITORY)) put(path.join(dotGit, name), text);
    for (const [name, text] of texts) put(path.join(this.workTree, name), text);
  }

  /** Writes a file beside the work tree, out of the model's reach, and returns its path. */
  writeOutside(name: string, text = "", mode?: number): string {
    return put(path.join(this.folder, name), text, mode);
  }

  emptyFolder(): string {
    return mkdtempSync(path.join(this.folder, "empty-"));
  }

  /** The git that Aider should use, where scripts can run from the temp folder. */
  guardedGit(): string {
    const wrapper = this.writeOutside("git", GIT_WRAPPER, 0o700);
    return GIT_WRAPPER && isExecutable(wrapper) ? wrapper : "git";
  }

  /** Every file in the work tree now, by name. */
  texts(folder = ""): [name: string, text: string][] {
    return readdirSync(path.join(this.workTree, folder), { withFileTypes: true }).flatMap((entry) => {
      const name = path.posix.join(folder, entry.name);
      if (entry.isDirectory()) return name === ".git" || name.startsWith(".aider.tags.cache") ? [] : this.texts(name);
      return entry.isFile() ? [[name, readFileSync(path.join(this.workTree, name), "utf8")]] : [];
    });
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function put(file: string, text: string, mode?: number): string {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text, { mode });
  return file;
}
