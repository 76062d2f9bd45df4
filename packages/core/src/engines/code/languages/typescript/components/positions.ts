// From a program's file to the text that its author wrote, and back. Only for a component do the two differ.
import { type TS, ts } from "../compiler.js";
import { ComponentSnapshot } from "./sources.js";

export function componentOf(file: TS.SourceFile): ComponentSnapshot | undefined {
  const { scriptSnapshot } = file as { scriptSnapshot?: unknown };
  return scriptSnapshot instanceof ComponentSnapshot ? scriptSnapshot : undefined;
}

export const writtenText = (file: TS.SourceFile): string => componentOf(file)?.source.text ?? file.text;

/** Undefined for a name that was generated. */
export function writtenOffset(file: TS.SourceFile, offset: number): number | undefined {
  const component = componentOf(file);
  return component ? component.translation.toSource(offset) : offset;
}

/** One name of a template may stand several times in its translation. */
export const compiledOffsets = (file: TS.SourceFile, offset: number): number[] =>
  componentOf(file)?.translation.toCode(offset) ?? [offset];

/** Svelte reads a store `cart` as `$cart`. Given the `cart` of `let $cart = …(cart)`, this is where `$cart` is. */
export function storeReaderOf({ parent }: TS.Node): number | undefined {
  const isRead = parent && ts.isCallExpression(parent) && parent.expression.getText() === "__sveltets_2_store_get";
  return isRead && ts.isVariableDeclaration(parent.parent) ? parent.parent.name.getStart() : undefined;
}
