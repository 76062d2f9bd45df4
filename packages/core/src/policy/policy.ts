import type { RuleSource, Settings } from "../contract/settings.js";
import type { ActiveRules } from "./judge.js";
import { stricterMode } from "./modes.js";
import { parseRule, type Rule } from "./rules.js";
import { watchSavedRules } from "./saved-rules.js";
import { type Restrictions, watchRestrictions } from "./workspace-file.js";

/** The user's settings and rules for a set of roots, with what the roots' own files and saved answers add to them. */
export class Policy {
  readonly #rules: Rule[];
  readonly #restrictions: (() => Restrictions)[];
  readonly #saved: Map<string, () => Rule[]>;

  constructor(
    private readonly settings: Settings,
    rules: readonly RuleSource[],
    readonly roots: readonly string[],
    /** The server's roots, where a client has narrowed them: their rules go on holding. */
    private readonly wider: readonly string[] = [],
  ) {
    this.#rules = rules.map(parseRule);
    this.#restrictions = [...new Set([...roots, ...wider])].map(watchRestrictions);
    this.#saved = new Map(roots.map((root) => [root, watchSavedRules(settings.home, root)]));
  }

  /** What holds for a call in that workspace now. Throws if a file is broken: rules are never silently dropped. */
  inForce(workspace: string): { active: ActiveRules; settings: Settings } {
    const restrictions = this.#restrictions.map((current) => current());
    const mode = restrictions.reduce(
      (strictest, each) => stricterMode(strictest, each.mode ?? "full"),
      this.settings.mode,
    );
    const domainLists = [this.settings.allowed_domains, ...restrictions.map((each) => each.allowedDomains)];
    return {
      settings: { ...this.settings, mode, sandbox: this.settings.sandbox || restrictions.some((each) => each.sandbox) },
      active: {
        mode,
        roots: [...this.roots, ...this.wider],
        rules: [...this.#rules, ...restrictions.flatMap((each) => each.rules)],
        saved: this.#saved.get(workspace)?.() ?? [],
        domainLists: domainLists.filter((list) => list !== undefined),
      },
    };
  }
}
