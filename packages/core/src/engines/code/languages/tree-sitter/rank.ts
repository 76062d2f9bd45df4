import type { Located } from "../definition.js";
import { familyOf, isScript, languageOf } from "../file-types.js";
import { sourcesWith } from "../sources.js";
import { namesIn } from "./names.js";
import { definitionsIn } from "./outline.js";
import { withTree } from "./parse.js";

/** Parsing stops after this much text, so that a map of any repository comes in seconds. */
const MAX_CHARACTERS = 12_000_000;
const MINIFIED_LINE = 500;
const RANKED_KINDS = /^(?!field|property|namespace|impl|constructor)/;
const VALUE = /^(variable|constant)$/;
const TEST_OR_EXAMPLE =
  /\/(tests?|__tests__|spec|testdata|_?examples?|benches|docs)\/|\/test_[^/]*$|[._](test|spec)\.\w+$/;
/** A value's name, such as `logger` or `name`, is often that of a local elsewhere. */
const VALUE_WEIGHT = 0.25;
const PRIVATE_WEIGHT = 0.1;
const TEST_WEIGHT = 0.01;
const MOST = 500;

/**
 * The definitions that most other files name, best first. A name's count is shared among all definitions of that name. A member
 * counts for no more than half its owner, or every `push` and `get` would lead the list.
 */
export async function rankDefinitions({ files, folder }: { files: string[]; folder: string }) {
  const definitions: Located[] = [];
  const [users, definers] = [new Map<string, number>(), new Map<string, number>()];
  const keyOf = (path: string, name: string) => `${familyOf(path)} ${name}`;
  const add = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);
  let read = 0;
  for await (const { path, text } of sourcesWith({ files, word: "" })) {
    const language = languageOf(path);
    if (!language || text.length / text.split("\n").length > MINIFIED_LINE) continue;
    read += text.length;
    if (read > MAX_CHARACTERS) break;
    await withTree(language, text, (root) => {
      for (const name of namesIn(root, text)) add(users, keyOf(path, name));
      for (const definition of definitionsIn(root, language, text)) {
        const { local, secondary, kind, name, depth } = definition;
        if (local || secondary || !RANKED_KINDS.test(kind)) continue;
        // Python has no fields but variables in a class, and its type variables say nothing of the project.
        if (VALUE.test(kind) && (depth > 0 || /\b(TypeVar|ParamSpec)\(/.test(definition.signature))) continue;
        add(definers, keyOf(path, name));
        if (depth > 0 || !isScript(path) || isExported(definition, text)) definitions.push({ ...definition, path });
      }
    });
  }
  const usesOf = (path: string, name: string) =>
    (users.get(keyOf(path, name)) ?? 1) / (definers.get(keyOf(path, name)) ?? 1) - 1;
  const scoreOf = ({ path, name, owners, kind }: Located) => {
    const uses = Math.max(0, usesOf(path, name));
    const score = kind === "method" ? Math.min(uses, usesOf(path, owners.at(-1) ?? name)) / 2 : uses;
    const weights = [
      VALUE.test(kind) && !isScript(path) ? VALUE_WEIGHT : 1,
      [...owners, name].some((each) => each.startsWith("_")) ? PRIVATE_WEIGHT : 1,
      TEST_OR_EXAMPLE.test(path.slice(folder.length)) ? TEST_WEIGHT : 1,
    ];
    // The small addend keeps the weights' order among definitions that no other file names.
    return weights.reduce((product, weight) => product * weight, score + 0.01);
  };
  const ranked = definitions
    .map((definition) => ({ definition, score: scoreOf(definition) }))
    .sort((a, b) => b.score - a.score);
  return { ranked: ranked.slice(0, MOST).map(({ definition }) => definition), complete: read <= MAX_CHARACTERS };
}

/** In a module, what is not exported cannot be what other files mean by that name. */
function isExported({ signature, name }: { signature: string; name: string }, text: string): boolean {
  if (signature.startsWith("export") || !/^export\b/m.test(text)) return true;
  return [...text.matchAll(/^export (\{[^}]*|default .*)/gm)].some(([list]) => list.split(/[^\w$]+/).includes(name));
}
