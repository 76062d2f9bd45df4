// Most servers rename to a name that is taken, and the result may even compile.
import type { Splice } from "../../../../host/text/splice.js";
import { type Located, qualifiedName } from "../definition.js";
import { classOf, membersNamed, relatedClasses } from "./family.js";
import { keyOf, type Navigator, type Spot } from "./navigator.js";
import { isSourceOf } from "./servers/index.js";
import { filesWith } from "./sweep.js";

/** A definition that has the new name already: in the same scope, or in a class above or below. */
export async function takenAt(family: Spot[], newName: string, navigator: Navigator): Promise<Spot | undefined> {
  const owners = new Set<Located | undefined>();
  for (const at of family) {
    owners.add(await classOf(at, navigator));
    const own = await navigator.definedAt(at);
    if (!own) continue;
    const wanted = qualifiedName({ ...own, name: newName });
    // Two traits may each give a type a method of one name.
    const twin = (await navigator.outline(at.path)).find(
      (each) => qualifiedName(each) === wanted && each.block === own.block,
    );
    if (twin) return { path: at.path, offset: twin.nameStart };
  }
  for (const owner of owners) {
    if (!owner) continue;
    const above = await relatedClasses(owner, "supertypes", navigator);
    const below = await relatedClasses(owner, "subtypes", navigator);
    const [member] = await membersNamed(newName, [owner, ...above, ...below], navigator);
    if (member) return member;
  }
  return undefined;
}

/**
 * A place where the new name would mean something else than it should: an old use of it that is captured, or a renamed
 * use that is shadowed. `after` sees the renamed texts, and the answer counts in those.
 */
export async function reboundAt(splices: Map<string, Splice[]>, newName: string, after: Navigator) {
  const renamed = new Map<string, Spot>();
  for (const [path, list] of splices) {
    let shift = 0;
    for (const { start, end, text } of list) {
      const at = { path, offset: start + shift + text.search(new RegExp(`(?<!\\w)${newName.replaceAll("$", "\\$")}`)) };
      renamed.set(keyOf(at), at);
      shift += text.length - (end - start);
    }
  }
  for (const path of await filesWith(newName, after)) {
    if (!isSourceOf(after.project.entry, path)) continue;
    for (const at of (await after.occurrences(path, newName)).filter(({ code }) => code)) {
      const origins = await after.resolve(at);
      const isOurs = origins.some((origin) => renamed.has(keyOf(origin)));
      if (origins.length > 0 && isOurs !== renamed.has(keyOf(at))) return at;
    }
  }
  return undefined;
}
