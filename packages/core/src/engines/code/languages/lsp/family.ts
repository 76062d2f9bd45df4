// The definitions that must keep one name: a method with what it overrides or implements, and all that override those.
import type { TypeHierarchyItem } from "vscode-languageserver-protocol";
import { contains } from "../../../../host/paths.js";
import { type Located, qualifiedName } from "../definition.js";
import { Refusal } from "./client.js";
import { keyOf, type Navigator, type Spot } from "./navigator.js";
import { INSTALLED } from "./project-files.js";
import { isSourceOf } from "./servers/index.js";

const SEVERAL_BASES = /^[^:]*,/;

const spotOf = ({ path, nameStart }: Located): Spot => ({ path, offset: nameStart });

export function isLibrary({ path }: Spot, { project }: Navigator): boolean {
  const inRoot = path.slice(project.root.length);
  return !contains(project.root, path) || INSTALLED.test(inRoot) || inRoot.includes("/vendor/");
}

/** `files` are those that hold the name. Members outside the project are given too. */
export async function familyOf(origins: Spot[], files: string[], navigator: Navigator): Promise<Spot[]> {
  const { entry } = navigator.project;
  const family = new Map(origins.map((at) => [keyOf(at), at]));
  const searched = new Set<string>();
  for (const at of family.values()) {
    if (isLibrary(at, navigator)) continue;
    const [own, name] = [await navigator.definedAt(at), await navigator.wordAt(at)];
    const relatives = own?.kind === "method" ? await navigator.spotsOrNone("implementation", at) : [];
    // Elsewhere than in Python, a field hides an inherited one and is another symbol.
    const owner = own?.kind === "method" || entry.oneSymbolPerName ? await classOf(at, navigator) : undefined;
    if (owner && !searched.has(keyOf(spotOf(owner)))) {
      searched.add(keyOf(spotOf(owner)));
      const above = await relatedClasses(owner, "supertypes", navigator);
      const others = entry.oneSymbolPerName ? [owner, ...(await relatedClasses(owner, "subtypes", navigator))] : [];
      // In `class C(Mixin, Owner)`, a member of Mixin overrides Owner's, though neither class knows the other.
      for (const below of others.slice(1)) {
        if ((await navigator.file(below.path)).text.slice(below.nameStart, below.end).match(SEVERAL_BASES))
          above.push(...(await relatedClasses(below, "supertypes", navigator)));
      }
      relatives.push(...(await membersNamed(name, [...new Set([...above, ...others])], navigator)));
    }
    const scope = entry.scopeOf?.(at.path);
    for (const path of scope ? files : []) {
      if (!own || !isSourceOf(entry, path) || entry.scopeOf?.(path) !== scope) continue;
      const twins = (await navigator.outline(path)).filter((each) => qualifiedName(each) === qualifiedName(own));
      relatives.push(...twins.map(spotOf));
    }
    for (const relative of relatives) {
      // A compiled library has no text. gopls gives the type `error` for every method of an error type.
      const word = await navigator.wordAt(relative);
      if (word === name || (word === "" && isLibrary(relative, navigator))) family.set(keyOf(relative), relative);
    }
  }
  return [...family.values()];
}

/** The class whose member is defined at a spot, or in Python set there as `self.name`. */
export async function classOf(at: Spot, navigator: Navigator): Promise<Located | undefined> {
  const own = await navigator.definedAt(at);
  const around = (await navigator.outline(at.path)).filter(
    (each) => each !== own && each.start <= at.offset && at.offset < each.end,
  );
  if (own) return around.slice(-1).find(({ kind }) => kind === "class");
  const { text } = await navigator.file(at.path);
  const isAttribute =
    /\b(self|cls)\.$/.test(text.slice(Math.max(0, at.offset - 6), at.offset)) &&
    !/^\w+[(.]/.test(text.slice(at.offset, at.offset + 200));
  return isAttribute ? around.findLast(({ kind }) => kind === "class") : undefined;
}

/** All the classes above a class, or below it. */
export async function relatedClasses(owner: Located, way: "supertypes" | "subtypes", navigator: Navigator) {
  const { client } = navigator;
  if (!client.capabilities.typeHierarchyProvider) return [];
  const orNone = (asked: Promise<TypeHierarchyItem[] | null>) =>
    asked.catch((error) => (error instanceof Refusal ? [] : Promise.reject(error))).then((items) => items ?? []);
  const items = await orNone(navigator.request("prepareTypeHierarchy", spotOf(owner)));
  const found = new Map<string, Located | undefined>();
  for (const item of items) {
    for (const next of await orNone(client.request(`typeHierarchy/${way}`, { item }))) {
      const at = await navigator.spotOf(next.uri, next.selectionRange.start);
      if (found.has(keyOf(at)) || !next.uri.startsWith("file:")) continue;
      found.set(keyOf(at), await navigator.definedAt(at));
      items.push(next);
    }
  }
  return [...found.values()].filter((each) => each !== undefined);
}

export async function membersNamed(name: string, classes: Located[], navigator: Navigator): Promise<Spot[]> {
  const found: Spot[] = [];
  for (const type of classes) {
    const wanted = `${qualifiedName(type)}.${name}`;
    found.push(...(await navigator.outline(type.path)).filter((each) => qualifiedName(each) === wanted).map(spotOf));
    const { text } = await navigator.file(type.path);
    if (!navigator.project.entry.oneSymbolPerName || !text.slice(type.start, type.end).includes(`.${name}`)) continue;
    for (const at of await navigator.occurrences(type.path, name)) {
      if (at.code && (await classOf(at, navigator)) === type) found.push(at);
    }
  }
  return found;
}
