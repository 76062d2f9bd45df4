// The definitions that must keep one name: a method with what it overrides or implements, and all that override those.
import type { TypeHierarchyItem } from "vscode-languageserver-protocol";
import { contains } from "../../../../host/paths.js";
import { type Located, qualifiedName } from "../definition.js";
import { Refusal } from "./client.js";
import { keyOf, type Navigator, type Spot } from "./navigator.js";
import { INSTALLED } from "./project-files.js";
import { isSourceOf } from "./servers/index.js";

const spotOf = ({ path, nameStart }: Located): Spot => ({ path, offset: nameStart });

export function isLibrary({ path }: Spot, { project }: Navigator): boolean {
  const inRoot = path.slice(project.root.length);
  return !contains(project.root, path) || INSTALLED.test(inRoot) || inRoot.includes("/vendor/");
}

/** `files` are those that hold the name. Members outside the project are given too. */
export async function familyOf(origins: Spot[], files: string[], navigator: Navigator): Promise<Spot[]> {
  const { entry } = navigator.project;
  const family = new Map(origins.map((at) => [keyOf(at), at]));
  for (const at of family.values()) {
    const own = isLibrary(at, navigator) ? undefined : await navigator.definedAt(at);
    if (!own) continue;
    const relatives: Spot[] = [];
    if (own.kind === "method") {
      relatives.push(
        ...(await navigator.spotsOrNone("implementation", at)),
        ...(await inherited(own, own.name, navigator)),
      );
    }
    // A property's setter, the other branch of an `if`, and a stub.
    const stem = (path: string) => path.replace(/\.\w+$/, "");
    for (const path of entry.oneSymbolPerName ? files : []) {
      if (!isSourceOf(entry, path) || stem(path) !== stem(at.path)) continue;
      const twins = (await navigator.outline(path)).filter((each) => qualifiedName(each) === qualifiedName(own));
      relatives.push(...twins.map(spotOf));
    }
    for (const relative of relatives) {
      if (isLibrary(relative, navigator) || (await navigator.wordAt(relative)) === own.name)
        family.set(keyOf(relative), relative);
    }
  }
  return [...family.values()];
}

/** The members of that name in the classes above a member's class, or below it. */
export async function inherited(member: Located, name: string, navigator: Navigator, way = "supertypes") {
  const { client } = navigator;
  const outline = await navigator.outline(member.path);
  const owner = outline.findLast(
    (each) => each.depth < member.depth && each.start <= member.start && member.end <= each.end,
  );
  if (owner?.kind !== "class" || !client.capabilities.typeHierarchyProvider) return [];
  const orNone = (asked: Promise<TypeHierarchyItem[] | null>) =>
    asked.catch((error) => (error instanceof Refusal ? [] : Promise.reject(error))).then((items) => items ?? []);
  const items = await orNone(navigator.request("prepareTypeHierarchy", spotOf(owner)));
  const seen = new Set<string>();
  const found: Spot[] = [];
  for (const item of items) {
    for (const next of await orNone(client.request(`typeHierarchy/${way}`, { item }))) {
      const at = await navigator.spotOf(next.uri, next.selectionRange.start);
      if (seen.has(keyOf(at)) || !next.uri.startsWith("file:")) continue;
      seen.add(keyOf(at));
      items.push(next);
      const type = await navigator.definedAt(at);
      const wanted = type && `${qualifiedName(type)}.${name}`;
      found.push(...(await navigator.outline(at.path)).filter((each) => qualifiedName(each) === wanted).map(spotOf));
    }
  }
  return found;
}
