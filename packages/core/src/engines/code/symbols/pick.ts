// From a name as a caller writes it to the definition that is meant.
import { ToolError } from "../../../contract/errors.js";
import type { Place } from "../../../contract/tool.js";
import { count, nearest, shorten } from "../../../contract/wording.js";
import { type Definition, type Located, qualifiedName } from "../languages/definition.js";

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

/** `Cart::total`, `Cart#total` and `Cart.total()` as `Cart.total`. */
function dotted(symbol: string): string {
  return symbol
    .trim()
    .replace(/(?<!operator)\(\)$/, "")
    .replace(/::|(?<=\w)(#|->(?=\w)|\\)|\.prototype\./g, ".");
}

export const lastName = (symbol: string): string => dotted(symbol).split(".").at(-1) ?? "";

export const isNamed = (symbol: string, definition: Definition): boolean =>
  `.${qualifiedName(definition)}`.endsWith(`.${dotted(symbol)}`);

/** The preferred items if there are any, else all. */
export function preferring<T>(items: T[], isPreferred: (item: T) => boolean): T[] {
  return items.some(isPreferred) ? items.filter(isPreferred) : items;
}

/** The definitions that a query can mean. A local, a prototype or a constructor counts only if nothing else does. */
export function candidatesFor<T extends Definition>({ symbol, line }: SymbolQuery, definitions: T[]): T[] {
  const named = symbol
    ? definitions.filter((each) => isNamed(symbol, each))
    : definitions.filter((each) => !each.local);
  const around = named.filter((each) => line !== undefined && each.line <= line && line <= each.endLine);
  const starting = around.filter((each) => each.line === line);
  if (!symbol) return starting.length > 0 ? starting.slice(0, 1) : around.slice(-1);
  if (around.length > 0) return starting.length > 0 ? starting : around.slice(-1);
  return [(each: T) => !each.local, (each: T) => !each.secondary, (each: T) => each.name !== each.owners.at(-1)].reduce(
    preferring,
    named,
  );
}

/** The one definition that a query means, of those in the file or folder `where`. */
export function pickOne(query: SymbolQuery, definitions: Located[], where: string, { display }: Place) {
  const candidates = candidatesFor(query, definitions);
  const [only] = candidates;
  if (!only) throw noSuchSymbol(query, display(where), definitions);
  if (candidates.length === 1) return only;
  const labelOf = (each: Located) => `${each.kind} ${qualifiedName(each)}`;
  const rows = candidates.map((each) => ({ path: display(each.path), line: each.line, label: labelOf(each) }));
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

export function ambiguous({ symbol }: SymbolQuery, candidates: { path: string; line: number; label: string }[]) {
  const rows = candidates
    .slice(0, MAX_CANDIDATES)
    .map(({ path, line, label }) => `${path}:${line} ${shorten(label, 120)}`);
  const inOneFile = candidates.every(({ path }) => path === candidates[0]?.path);
  return new ToolError(
    "ambiguous_match",
    `${symbol} can mean ${count(candidates.length, "symbol")}:`,
    `Pass the ${inOneFile ? "line" : "path and line"} of the one you mean, or write symbol as Class.member.`,
    { detail: rows.join("\n"), data: { candidates } },
  );
}
