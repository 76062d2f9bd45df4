import { join } from "node:path";
import ignore, { type Ignore } from "ignore";
import { below, textOrEmpty } from "../../host/paths.js";
import type { Repository } from "../../host/repository.js";

interface Level {
  folder: string;
  text: string;
  /** Compiled on first use: a scan in which no name is new tests none. */
  rules?: Ignore;
}

/** The text of a folder's own rules. `repository` is given for its top. */
export function rulesIn(folder: string, repository?: Repository): string {
  const own = textOrEmpty(join(folder, ".gitignore"));
  return repository ? `${textOrEmpty(join(repository.commonDir, "info", "exclude"))}\n${own}` : own;
}

/** Git's ignore rules in one folder. Those for searching, such as `.ignore`, hide files that people still care about. */
export class GitIgnore {
  static readonly NONE = new GitIgnore([]);

  /** Innermost first. */
  private constructor(private readonly levels: readonly Level[]) {}

  with(folder: string, text: string): GitIgnore {
    return text.trim() ? new GitIgnore([{ folder, text }, ...this.levels]) : this;
  }

  /**
   * The rules for what is in a folder that is covered. The matcher counts all below an ignored folder as ignored, so
   * each level that ignores this one, and was overruled, gets an exception for it.
   */
  inside(folder: string): GitIgnore {
    const excepted = (level: Level): Level => {
      if (!test(level, folder, true).ignored) return level;
      const name = below(level.folder, folder).replace(/[\\*?[\] ]/g, "\\$&");
      return { folder: level.folder, text: `${level.text}\n!/${name}/` };
    };
    return new GitIgnore(this.levels.map(excepted));
  }

  ignores(path: string, isFolder: boolean): boolean {
    for (const level of this.levels) {
      const { ignored, unignored } = test(level, path, isFolder);
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

function test(level: Level, path: string, isFolder: boolean) {
  level.rules ??= ignore({ ignorecase: false, allowRelativePaths: true }).add(level.text);
  return level.rules.test(below(level.folder, path) + (isFolder ? "/" : ""));
}
