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
    const owner = await classOf(member, navigator);
    const base = owner && (await unknownBase({ path: owner.path, offset: owner.nameStart }, navigator));
    if (base) return `${qualifiedName(own)} may override a method of ${base}, which is not installed.`;
    if (!hasUses) return `Nothing in the project calls ${qualifiedName(own)}, so a library may do so by its name.`;
  }
  return undefined;
}

/** A class above this one that the server cannot find, among the bases in brackets after each name. */
async function unknownBase(start: Spot, navigator: Navigator): Promise<string | undefined> {
  const classes = new Map([[keyOf(start), start]]);
  for (const { path, offset } of classes.values()) {
    const { text } = await navigator.file(path);
    const [head = ""] = /^\w+(\[[^\]]*\])?\([^)]*\)/.exec(text.slice(offset)) ?? [];
    for (const { 1: base = "", 0: written, index } of head.matchAll(/[(,]\s*(?:\w+\.)*(\w+)(?=\s*[,)[])/g)) {
      const [origin] = await navigator.resolve({ path, offset: offset + index + written.length - base.length });
      if (origin && isLibrary(origin, navigator)) continue;
      if (!origin || !(await navigator.definedAt(origin))) return base;
      classes.set(keyOf(origin), origin);
    }
  }
  return undefined;
}
