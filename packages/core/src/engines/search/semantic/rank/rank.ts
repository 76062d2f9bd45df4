import type { IndexedFile, Match } from "../file-store.js";
import { type Role, roleOf } from "../roles.js";
import { type FileName, fileNameOf, overlap } from "./file-name.js";
import type { Question } from "./question.js";

const ROLE_WEIGHTS: Record<Role, number> = { source: 1, docs: 0.6, example: 0.6, data: 0.5, test: 0.5, generated: 0.4 };
const ASKED_FOR_ROLE = 1.1;

const DEFINES_THE_NAME_AS_SPELT = 4;
const DEFINES_THE_NAME = 2;
const DEFINES_A_NAME = 1.3;
const IS_THE_NAME = 1.4;
/** What a file gains when every word of its name is in the query. Embeddings reward that by themselves. */
const NAME_BONUS = 0.2;
/** What it gains when the query is little more than its name. One word of a long question says nothing. */
const NAMED_BONUS = 2;
const CHANCE_OVERLAP = 0.2;
/** Questions are about what code does, so a file gains a little with every multiple of its lines of logic. */
const LOGIC_BONUS = 0.06;
/** Type declarations repeat the names and comments of the code, and hold none of it. */
const DECLARATIONS = /\.(d\.[cm]?ts|pyi)$/;
const DECLARATIONS_WEIGHT = 0.6;
const SUPPORT_SHARE = 0.1;
const REPEAT_SHARE = 0.45;

/** What ranking needs of a file. */
interface Traits {
  role: Role;
  name: FileName;
  /** How likely it is to answer, whatever is asked. */
  substance: number;
}

const traitsByFile = new WeakMap<IndexedFile, Traits>();

function traitsOf(file: IndexedFile): Traits {
  let traits = traitsByFile.get(file);
  if (!traits) {
    const logic = file.passages.reduce((sum, { logic = 0 }) => sum + logic, 0);
    const substance = DECLARATIONS.test(file.path) ? DECLARATIONS_WEIGHT : 1 + LOGIC_BONUS * Math.log1p(logic);
    traits = { role: roleOf(file.path), name: fileNameOf(file.path), substance };
    traitsByFile.set(file, traits);
  }
  return traits;
}

const byScore = (a: Match, b: Match) =>
  b.score - a.score || (a.file.path < b.file.path ? -1 : a.file === b.file ? a.passage.line - b.passage.line : 1);

/** Orders passages by rules that hold in any repository, and gives the best. */
export function rank(question: Question, matches: Match[], limit: number, isHybrid: boolean): Match[] {
  const byFile = new Map<IndexedFile, Match[]>();
  for (const match of matches) {
    const group = byFile.get(match.file) ?? [];
    group.push({ ...match, score: match.score * definitionFactor(question, match) });
    byFile.set(match.file, group);
  }
  return [...byFile]
    .flatMap(([file, group]) => weighFile(group.sort(byScore), fileFactor(question, file, isHybrid)))
    .sort(byScore)
    .slice(0, limit);
}

/** The passage that defines a name comes before those that use it. */
function definitionFactor({ names, spelt, isName }: Question, { passage }: Match): number {
  // In `Cart.total` it is the last name that is asked for.
  if (isName && passage.spelt?.includes(spelt.at(-1) ?? "")) return DEFINES_THE_NAME_AS_SPELT;
  if (isName && passage.names.includes(names.at(-1) ?? "")) return DEFINES_THE_NAME;
  const isDefined = names.some((name) => passage.names.includes(name));
  return isDefined || spelt.some((name) => passage.spelt?.includes(name)) ? DEFINES_A_NAME : 1;
}

function fileFactor(question: Question, file: IndexedFile, isHybrid: boolean): number {
  const { names, roles } = question;
  const traits = traitsOf(file);
  const role = roles.includes(traits.role) ? ASKED_FOR_ROLE : ROLE_WEIGHTS[traits.role];
  // Source must not gain on the tests or docs that were asked for.
  const standing = role * (roles.length > 0 ? Math.min(1, traits.substance) : traits.substance);
  const { ofName, ofQuestion } = overlap(question, traits.name);
  const named =
    1 + (isHybrid ? 0 : NAME_BONUS * ofName) + NAMED_BONUS * Math.max(0, ofName * ofQuestion - CHANCE_OVERLAP);
  return standing * named * (names.includes(traits.name.whole) ? IS_THE_NAME : 1);
}

/** A file's other passages lift its best one, and themselves step back to leave room for other files. */
function weighFile(group: Match[], factor: number): Match[] {
  const support = group.slice(1, 4).reduce((sum, { score }, place) => sum + score / 2 ** place, 0);
  return group.map((match, place) => ({
    ...match,
    score: factor * (place === 0 ? match.score + SUPPORT_SHARE * support : match.score * REPEAT_SHARE ** place),
  }));
}
