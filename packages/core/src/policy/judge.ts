import type { Decision } from "../contract/effects.js";
import type { Mode } from "../contract/settings.js";
import type { Act } from "./act.js";
import { modeDecision, needsPattern } from "./modes.js";
import { isInDomain, type Rule } from "./rules.js";

/** All that decides an act, as it stands at one moment. */
export interface ActiveRules {
  mode: Mode;
  /** The folders from which relative patterns count. */
  roots: readonly string[];
  rules: readonly Rule[];
  /** What a person answered "always" to. */
  saved: readonly Rule[];
  /** A host must be in every one of these lists. */
  domainLists: readonly (readonly string[])[];
}

export interface ActDecision {
  act: Act;
  decision: Decision;
  /** The mode or rule that decided. */
  decidedBy: string;
}

/** `tools` holds the name that was called and, for an alias, its target. */
export function judge(act: Act, tools: readonly string[], active: ActiveRules): ActDecision {
  const byMode = modeDecision(active.mode, act.situation);
  const decided = (decision: Decision, decidedBy: string): ActDecision => ({ act, decision, decidedBy });
  if (act.situation === "forbidden") return decided("deny", "no mode or rule allows that");
  if (byMode === "deny") return decided("deny", `mode ${active.mode}`);
  const { host } = act;
  if (host !== undefined && !active.domainLists.every((list) => list.some((domain) => isInDomain(host, domain)))) {
    return decided("deny", "not in allowed_domains");
  }

  const first = (rules: readonly Rule[], decision: Decision) =>
    rules.find((rule) => rule.decision === decision && applies(rule, act, tools, active.roots));
  // A saved answer outranks an ask rule, or "always" would ask again for ever.
  const rule =
    first(active.rules, "deny") ??
    first(active.saved, "allow") ??
    first(active.rules, "ask") ??
    first(active.rules, "allow");
  if (rule) return decided(rule.decision, `rule ${rule.rule} from ${rule.origin}`);
  const inDoubt = act.foreign && byMode === "allow" && active.rules.find(limitsCommandsOrPaths);
  return inDoubt
    ? decided("ask", `rule ${inDoubt.rule} from ${inDoubt.origin} may apply`)
    : decided(byMode, `mode ${active.mode}`);
}

const limitsCommandsOrPaths = ({ decision, kind }: Rule) => decision !== "allow" && kind && kind !== "network";

function applies(rule: Rule, act: Act, tools: readonly string[], roots: readonly string[]): boolean {
  const permits = rule.decision === "allow";
  if (permits && !rule.fits && needsPattern(act.situation)) return false;
  if (rule.tool !== undefined) return tools.includes(rule.tool);
  if (act.unexamined && !permits) return rule.kind !== "network";
  if (rule.kind !== act.kind && !coversDelete(rule, act)) return false;
  return rule.fits?.(act, roots) ?? true;
}

function coversDelete(rule: Rule, act: Act): boolean {
  // What may not be edited may not be deleted.
  if (rule.decision !== "allow") return rule.kind === "write" && act.kind === "delete";
  // "Always" saves each path too. An answer for `cd build && rm *` must not hold for `cd src && rm *`.
  if (rule.saved && act.paths) return false;
  // Allowing `rm build.log` by name allows the delete that it makes.
  return rule.kind === "run" && rule.fits !== undefined && act.situation === "delete";
}
