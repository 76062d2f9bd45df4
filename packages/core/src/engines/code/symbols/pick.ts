// From a name as a caller writes it to the definition that is meant.
import { ToolError } from "../../../contract/errors.js";
import type { Place, ToolContext } from "../../../contract/tool.js";
import { count, escapeRegex, nearest, shorten } from "../../../contract/wording.js";
import { type Definition, type Located, qualifiedName } from "../languages/definition.js";
import { parametersAt, readSpelling, type Spelling } from "./spelling.js";

export interface SymbolQuery {
  symbol?: string;
  line?: number;
}

export interface Reference {
  path: string;
  line: number;
  text: string;
}

const MAX_CANDIDATES = 20;

export const lastName = (symbol: string): string => readSpelling(symbol).names.at(-1) ?? "";

const endsWith = (definition: Definition, names: string[]) =>
  `.${qualifiedName(definition)}`.endsWith(`.${names.join(".")}`);

export const isNamed = (symbol: string, definition: Definition): boolean => named(symbol, [definition]).length > 0;

/** The definitions that a spelling fits. */
export function named<T extends Definition & { path?: string }>(symbol: string, definitions: T[]): T[] {
  const spelling = readSpelling(symbol);
  const { names, parameters, trait } = spelling;
  const literal = definitions.filter((each) => endsWith(each, [symbol.trim()]));
  if (literal.length > 0) return literal;
  const direct = definitions.filter((each) => endsWith(each, names));
  const fitting = (direct.length > 0 ? direct : definitions.filter((each) => isInModule(each, spelling))).filter(
    (each) => trait === undefined || traitOf(each) === trait,
  );
  const quoted = fitting.filter(({ signature }) => signature === symbol.trim());
  if (quoted.length > 0 || !parameters) return quoted.length > 0 ? quoted : fitting;
  // `total()` is also how people write any method.
  const taking = fitting.filter((each) => takes(each, parameters));
  return taking.length > 0 || !/^(\.\.\.|…)?$/.test(parameters.join()) ? taking : fitting;
}

/** For `click.core.Context` or `crate::parse::number`: the first names are folders and files on its path. */
function isInModule(definition: Definition & { path?: string }, { names }: Spelling): boolean {
  const own = definition.owners.length + 1;
  if (names.length <= own || !endsWith(definition, names.slice(-own))) return false;
  const folders = (definition.path ?? "").replace(/\.\w+$/, "").split("/");
  return names.slice(0, -own).every((name) => /^(crate|self|super)$/.test(name) || folders.includes(name));
}

function traitOf({ kind, signature, block }: Definition): string | undefined {
  const head = kind === "impl" ? signature : block;
  return head === undefined ? undefined : readSpelling(head).trait;
}

/** Each parameter may be given by its type, its name or both. */
function takes({ signature, name }: Definition, given: string[]): boolean {
  const open = new RegExp(`${escapeRegex(name)}\\s*(<.*?>|\\[.*?\\])?\\(`).exec(signature);
  if (!open) return false;
  const wordsOf = (text: string): string[] => text.match(/[\w$]+|\[\]/g) ?? [];
  const withoutReceiver = (list: string[]) => list.filter((each) => !/^(&|mut |'\w+ )*(self|cls)\b/.test(each));
  const [own, wanted] = [
    withoutReceiver(parametersAt(signature, open.index + open[0].length - 1)),
    withoutReceiver(given),
  ];
  const isCut = signature.endsWith("…");
  const fits = (parameter: string, index: number) => {
    const [has, asked] = [wordsOf(parameter), wordsOf(wanted[index] ?? "")];
    return asked.every((word) => has.includes(word)) && has.includes("[]") === asked.includes("[]");
  };
  return isCut ? own.slice(0, -1).every(fits) : own.length === wanted.length && own.every(fits);
}

/** The preferred items if there are any, else all. */
export function preferring<T>(items: T[], isPreferred: (item: T) => boolean): T[] {
  return items.some(isPreferred) ? items.filter(isPreferred) : items;
}

/** The definitions that a query can mean. A local, a prototype or a constructor counts only if nothing else does. */
export function candidatesFor<T extends Definition>({ symbol, line }: SymbolQuery, definitions: T[]): T[] {
  const fitting = symbol ? named(symbol, definitions) : definitions.filter((each) => !each.local);
  const around = fitting.filter((each) => line !== undefined && each.line <= line && line <= each.endLine);
  const starting = around.filter((each) => each.line === line);
  if (!symbol) return starting.length > 0 ? starting.slice(0, 1) : around.slice(-1);
  if (around.length > 0) return starting.length > 0 ? starting : around.slice(-1);
  return [(each: T) => !each.local, (each: T) => !each.secondary, (each: T) => each.name !== each.owners.at(-1)].reduce(
    preferring,
    fitting,
  );
}

/** The one definition that a query means, of those in the file or folder `where`. */
export function pickOne(
  query: SymbolQuery,
  definitions: Located[],
  where: string,
  place: Place & Partial<Pick<ToolContext, "mayRead">>,
) {
  const { display, mayRead = () => true } = place;
  const candidates = candidatesFor(query, definitions);
  const [only] = candidates;
  if (!only) throw noSuchSymbol(query, display(where), definitions);
  if (candidates.length === 1) return only;
  const labelOf = (each: Located) => `${each.kind} ${qualifiedName(each)}`;
  const rows = candidates.map((each) => ({
    path: display(each.path),
    line: each.line,
    label: labelOf(each),
    ...(mayRead(each.path) && { signature: [each.block, each.signature].filter(Boolean).join(": ") }),
  }));
  throw ambiguous(query, rows);
}

export function noSuchSymbol({ symbol, line }: SymbolQuery, where: string, definitions: Definition[]): ToolError {
  const visible = definitions.filter(({ local }) => !local);
  const names = nearest(lastName(symbol ?? ""), new Set(visible.map(({ name }) => name)), 3);
  const near = new Set(names.flatMap((name) => visible.filter((each) => each.name === name).map(qualifiedName)));
  return new ToolError(
    "not_found",
    symbol ? `No symbol ${symbol} in ${where}.` : `No definition at line ${line} of ${where}.`,
    near.size > 0
      ? `Did you mean ${[...near].slice(0, 3).join(" or ")}?`
      : "List a file's symbols with code_symbols outline, or search with grep_search.",
  );
}

interface Candidate {
  path: string;
  line: number;
  label: string;
  signature?: string;
}

export function ambiguous({ symbol }: SymbolQuery, candidates: Candidate[]) {
  const rows = candidates
    .slice(0, MAX_CANDIDATES)
    .map(
      ({ path, line, label, signature }) =>
        `${path}:${line} ${shorten(label, 120)}${signature ? `: ${signature}` : ""}`,
    );
  const inOneFile = candidates.every(({ path }) => path === candidates[0]?.path);
  return new ToolError(
    "ambiguous_match",
    `${symbol} can mean ${count(candidates.length, "symbol")}:`,
    `Pass the ${inOneFile ? "line" : "path and line"} of the one you mean, or write symbol as Class.member.`,
    { detail: rows.join("\n"), data: { candidates } },
  );
}
