// A library can call a method by its name, with nothing in the project to show it. A rename then breaks it in silence.
import { qualifiedName } from "../definition.js";
import { classOf, isLibrary } from "./family.js";
import { keyOf, type Navigator, type Spot } from "./navigator.js";

/** Why code outside the project may still call this family of methods by the old name, if there is a reason to think so. */
export async function outsideCallerHint(family: Spot[], hasUses: boolean, navigator: Navigator) {
  for (const member of family) {
    const own = await navigator.definedAt(member);
    // In Rust a library can call only a trait's methods, and those are refused.
    if (own?.kind !== "method" || navigator.project.entry.language === "rust") continue;
    const base = await unknownBaseOf(member, navigator);
    if (base)
      return `${qualifiedName(own)} may override a method of ${base}, which is not installed or is chosen at run time.`;
    if (!hasUses) return `Nothing in the project calls ${qualifiedName(own)}, so a library may do so by its name.`;
  }
  return undefined;
}

/** A class above a member's own that the server cannot find, among the bases in brackets after each name. */
export async function unknownBaseOf(member: Spot, navigator: Navigator): Promise<string | undefined> {
  const owner = await classOf(member, navigator);
  if (!owner) return undefined;
  const start = { path: owner.path, offset: owner.nameStart };
  const classes = new Map([[keyOf(start), start]]);
  for (const { path, offset } of classes.values()) {
    const { text } = await navigator.file(path);
    const [head = ""] = /^\w+(\[[^\]]*\])?\([^)]*\)/.exec(text.slice(offset)) ?? [];
    for (const { 1: base = "", 0: written, index } of head.matchAll(/[(,]\s*(?:\w+\.)*(\w+)(?=\s*[,)[])/g)) {
      const [origin] = await navigator.resolve({ path, offset: offset + index + written.length - base.length });
      if (origin && isLibrary(origin, navigator)) continue;
      if (!origin || (await navigator.definedAt(origin))?.kind !== "class") return base;
      classes.set(keyOf(origin), origin);
    }
  }
  return undefined;
}
