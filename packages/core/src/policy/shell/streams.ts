import type { Redirection, SyntaxNode } from "unbash";
import type { NamedPath } from "./named-path.js";
import { expandText, expandWord, type Scope, UNKNOWN } from "./words.js";

export function redirectedPaths({ operator, target }: Redirection & { type: "Redirect" }, scope: Scope): NamedPath[] {
  if (!target || (operator.endsWith("&") && /^(\d+-?|-)$/.test(target.value))) return [];
  return expandWord(target, scope).map((each) => ({ ...each, use: operator === "<" ? "read" : "write" }));
}

export function inputOf(redirects: readonly Redirection[], scope: Scope): string | undefined {
  const last = redirects.findLast(({ operator }) => operator.startsWith("<"));
  if (last?.type === "HereDoc") return expandText(last.body, scope);
  if (last?.type === "HereString") return last.target && expandText(last.target, scope);
  return last?.target?.text.startsWith("<(") ? UNKNOWN : undefined;
}

/** What a command feeds into a pipe: known for `echo`, `printf` and `cat` of a here-document. */
export function outputOf(node: SyntaxNode, scope: Scope): string {
  if (node.type !== "Command") return UNKNOWN;
  if (node.name?.value === "cat" && node.args.length === 0) return inputOf(node.redirects, scope) ?? UNKNOWN;
  if (node.name?.value !== "echo" && node.name?.value !== "printf") return UNKNOWN;
  const words = node.args.map((word) => (word.type === "Word" ? expandText(word, scope) : word.text));
  return words
    .filter((word, index) => index > 0 || !/^(-[neE]+|%s(\\n)?)$/.test(word))
    .join(" ")
    .replaceAll("\\n", "\n");
}

/** The file that standard output would replace, as it is written. */
export function emptiedFile(redirects: readonly Redirection[]): string | undefined {
  const targets = redirects.map((each) =>
    each.type === "Redirect" && !each.descriptor && /^>\|?$/.test(each.operator) ? each.target : undefined,
  );
  return targets.find((target) => target && !target.value.startsWith("/dev/"))?.text;
}
