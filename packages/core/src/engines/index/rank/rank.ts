import path from "node:path";
import type { IndexedFile, Match } from "../file-store.js";
import { type Role, roleOf } from "../roles.js";
import { squash, stem, wordsOf } from "../words.js";
import type { Question } from "./question.js";

const ROLE_WEIGHTS: Record<Role, number> = { source: 1, docs: 0.6, example: 0.6, data: 0.5, test: 0.5, generated: 0.4 };

const DEFINES_THE_NAME = 2;
const DEFINES_A_NAME = 1.3;
/** What a file gains when every word of its name is in the query. */
const NAME_BONUS = 0.2;
const SUPPORT_SHARE = 0.2;
const REPEAT_SHARE = 0.75;
const SHORTEST_PREFIX = 3;

/** What ranking needs of a file's path. */
interface Traits {
  role: Role;
  name: string;
  stems: string[];
}

const traitsByFile = new WeakMap<IndexedFile, Traits>();

function traitsOf(file: IndexedFile): Traits {
  let traits = traitsByFile.get(file);
  if (!traits) {
    const name = path.posix.parse(file.path).name;
    traits = { role: roleOf(file.path), name: squash(name), stems: wordsOf(name).map(stem) };
    traitsByFile.set(file, traits);
  }
  return traits;
}

const byScore = (a: Match, b: Match) =>
  b.score - a.score || (a.file.path < b.file.path ? -1 : a.file === b.file ? a.passage.line - b.passage.line : 1);

/** Orders passages by rules that hold in any repository, and gives the best. */
export function rank(question: Question, matches: Match[], limit: number): Match[] {
  const byFile = new Map<IndexedFile, Match[]>();
  for (const match of matches) {
    const group = byFile.get(match.file) ?? [];
    group.push({ ...match, score: match.score * definitionFactor(question, match) });
    byFile.set(match.file, group);
  }
  return [...byFile]
    .flatMap(([file, group]) => weighFile(group.sort(byScore), fileFactor(question, file)))
    .sort(byScore)
    .slice(0, limit);
}

/** The passage that defines a name comes before those that use it. */
function definitionFactor({ names, isName }: Question, { passage }: Match): number {
  const defined = names.filter((name) => passage.names.includes(name));
  if (defined.length === 0) return 1;
  // In `Cart.total` it is the last name that is asked for.
  return isName && defined.at(-1) === names.at(-1) ? DEFINES_THE_NAME : DEFINES_A_NAME;
}

function fileFactor({ stems, names, roles }: Question, file: IndexedFile): number {
  const traits = traitsOf(file);
  const role = roles.includes(traits.role) ? 1.1 : ROLE_WEIGHTS[traits.role];
  const mentioned = traits.stems.filter((each) => stems.some((asked) => areAkin(each, asked)));
  const named = names.includes(traits.name) ? 2 : mentioned.length / Math.max(1, traits.stems.length);
  return role * (1 + NAME_BONUS * named);
}

/** File names abbreviate, as `auth` does `authenticate`. */
const areAkin = (a: string, b: string) =>
  a === b || (Math.min(a.length, b.length) >= SHORTEST_PREFIX && (a.startsWith(b) || b.startsWith(a)));

/** A file's other passages lift its best one, and themselves step back to leave room for other files. */
function weighFile(group: Match[], factor: number): Match[] {
  const support = group.slice(1, 4).reduce((sum, { score }, place) => sum + score / 2 ** place, 0);
  return group.map((match, place) => ({
    ...match,
    score: factor * (place === 0 ? match.score + SUPPORT_SHARE * support : match.score * REPEAT_SHARE ** place),
  }));
}
