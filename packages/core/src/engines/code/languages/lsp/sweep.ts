// A server's list of uses can be silently short. So every other place where the name stands is asked about, one by one.
import { statSync } from "node:fs";
import { posix } from "node:path";
import { contains } from "../../../../host/paths.js";
import { ripgrep } from "../../../../host/walk/ripgrep.js";
import { planWalk } from "../../../../host/walk/walk.js";
import { keyOf, type Navigator, type Spot } from "./navigator.js";
import { unknownBaseOf } from "./outside-callers.js";
import { INSTALLED } from "./project-files.js";
import { projectOf } from "./projects.js";
import { outsideImporters } from "./python-imports.js";
import { isSourceOf } from "./servers/index.js";

/** Places past this many count as unresolved. */
const MAX_ASKED = 5000;

export interface Sweep {
  /** Uses that the server had left out. */
  missed: Spot[];
  /** Code where the name may mean the symbol, as its type is unknown or one of several. The likelier places first. */
  unresolved: [likely: Spot[], others: Spot[]];
  /** Comments and strings. */
  prose: Spot[];
}

/** The files that hold a word, less those of projects that have nothing to do with this one. */
export async function filesWith(word: string, { project, context }: Navigator): Promise<string[]> {
  const { root, entry, folders } = project;
  const files: string[] = [];
  await ripgrep({
    flags: [
      "--files-with-matches",
      "--fixed-strings",
      "--word-regexp",
      ...planWalk(root, {}).flags,
      `--regexp=${word}`,
    ],
    folder: root,
    signal: context.signal,
    separator: "\0",
    onRecord: (file) => INSTALLED.test(file) || files.push(posix.join(root, file)),
  });
  const isRelated = (file: string) => {
    const owner = projectOf(entry, file, root);
    return !owner || folders.some((folder) => (entry.coversNested ? contains(folder, owner) : folder === owner));
  };
  const related = new Set(files.filter(isRelated));
  if (related.size === files.length) return files.sort();
  const sources = project.files.sources.filter((file) => related.has(file));
  const importers = new Set(await outsideImporters(sources, project));
  return files.filter((file) => related.has(file) || importers.has(file)).sort();
}

/** In a file that it reads itself, a server may count a byte order mark, or bytes that are not UTF-8. */
export async function showUnusual(files: string[], navigator: Navigator): Promise<void> {
  for (const path of files.filter((file) => isSourceOf(navigator.project.entry, file))) {
    const { text } = await navigator.file(path);
    if (statSync(path, { throwIfNoEntry: false })?.size !== Buffer.byteLength(text)) navigator.client.show(path, text);
  }
}

/** `known` are the spots of the symbol that were found already, its definitions among them. */
export async function sweep(word: string, files: string[], known: Spot[], navigator: Navigator): Promise<Sweep> {
  const { entry } = navigator.project;
  const keys = new Set(known.map(keyOf));
  const found: Sweep = { missed: [], unresolved: [[], []], prose: [] };
  const receivers = new Set(await Promise.all(known.map((at) => receiverAt(at, navigator))));
  const doubtful = new Set<string>();
  const definitions = await Promise.all(known.map((at) => navigator.definedAt(at)));
  const isMethod = definitions.some((each) => each?.kind === "method");
  // With a base that the server cannot see, a method may override ours though it resolves to itself.
  const mayOverride = async (at: Spot) =>
    isMethod && (await navigator.definedAt(at))?.kind === "method" && (await unknownBaseOf(at, navigator));
  let asked = 0;
  for (const path of files.filter((file) => isSourceOf(entry, file))) {
    for (const at of await navigator.occurrences(path, word)) {
      if (keys.has(keyOf(at))) continue;
      if (!at.code) {
        found.prose.push(at);
        continue;
      }
      const origins = ++asked > MAX_ASKED ? [] : await navigator.resolve(at);
      const ours = origins.filter((origin) => keys.has(keyOf(origin)));
      // A use of an import that does not resolve leads to that import.
      const isUnknown = origins.every((origin) => doubtful.has(keyOf(origin)));
      if (ours.length > 0 && ours.length === origins.length) found.missed.push(at);
      else if (ours.length > 0 || isUnknown) {
        doubtful.add(keyOf(at));
        found.unresolved[receivers.has(await receiverAt(at, navigator)) ? 0 : 1].push(at);
      } else if (await mayOverride(at)) found.unresolved[0].push(at);
    }
  }
  return found;
}

/** `ctx.` of `ctx.invoke`. An untyped `ctx.invoke` is likelier to be the typed ones' method than `runner.invoke` is. */
async function receiverAt({ path, offset }: Spot, navigator: Navigator): Promise<string> {
  const { text } = await navigator.file(path);
  return /\w*(\.|->|::)$/.exec(text.slice(Math.max(0, offset - 60), offset))?.[0] ?? "";
}
