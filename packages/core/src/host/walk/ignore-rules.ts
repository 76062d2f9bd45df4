import path from "node:path";
import ignore, { type Ignore } from "ignore";
import { ancestors, below, repositoryTop, textOrEmpty } from "../paths.js";

/** The files that ripgrep reads its rules from, weakest first. */
const RULE_FILES = [".git/info/exclude", ".gitignore", ".ignore", ".rgignore"];

/** The ignore rules that hold in one folder. ripgrep applies them in a walk; this answers for single entries. */
export class IgnoreRules {
  static readonly NONE = new IgnoreRules([]);

  /** Innermost first. */
  private constructor(private readonly levels: { folder: string; rules: Ignore }[]) {}

  /** What the folders above `folder` say, up to the top of its repository. */
  static above(folder: string): IgnoreRules {
    const outer = [...ancestors(folder)];
    const top = repositoryTop(folder);
    return outer
      .slice(1, top ? outer.indexOf(top) + 1 : undefined)
      .reduceRight((rules, each) => rules.enter(each), IgnoreRules.NONE);
  }

  get isEmpty(): boolean {
    return this.levels.length === 0;
  }

  /** These rules and those of `folder`. */
  enter(folder: string): IgnoreRules {
    const texts = RULE_FILES.map((name) => textOrEmpty(path.join(folder, name))).filter(Boolean);
    if (texts.length === 0) return this;
    const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(texts.join("\n"));
    return new IgnoreRules([{ folder, rules }, ...this.levels]);
  }

  ignores(absolute: string, isFolder: boolean): boolean {
    for (const { folder, rules } of this.levels) {
      const { ignored, unignored } = rules.test(below(folder, absolute) + (isFolder ? "/" : ""));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  /** Whether a file in `folder` is ignored whatever its name, as by `out/`, `out/*` or `*`. */
  ignoresAllIn(folder: string): boolean {
    return this.ignores(path.join(folder, "any name at all"), false);
  }
}
