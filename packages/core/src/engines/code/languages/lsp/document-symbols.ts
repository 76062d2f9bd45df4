import type { DocumentSymbol, SymbolInformation } from "vscode-languageserver-protocol";
import { Lines } from "../../../../host/text/lines.js";
import { type Definition, signatureOf } from "../definition.js";
import type { SourceText } from "../sources.js";
import type { Client } from "./client.js";

/** The protocol's `SymbolKind`s, from 1. */
const KINDS = `file module namespace package class method property field constructor enum interface function variable
  constant string number boolean array object key null constant struct event operator type`.split(/\s+/);

/** The outline of a file that we have no grammar for. */
export async function documentSymbols(client: Client, { path, text }: SourceText): Promise<Definition[]> {
  client.show(path, text);
  const textDocument = { uri: client.uriOf(path) };
  const top = await client.request<(DocumentSymbol | SymbolInformation)[] | null>("textDocument/documentSymbol", {
    textDocument,
  });
  const lines = new Lines(text, "\n");
  const offsetOf = ({ line, character }: DocumentSymbol["range"]["start"]) => lines.startOf(line + 1) + character;
  const flattened = (symbol: DocumentSymbol | SymbolInformation, parent?: Definition): Definition[] => {
    const isNested = "range" in symbol;
    const range = isNested ? symbol.range : symbol.location.range;
    const [start, end] = [offsetOf(range.start), offsetOf(range.end)];
    const container = isNested || !symbol.containerName ? [] : [symbol.containerName];
    const definition: Definition = {
      name: symbol.name,
      kind: KINDS[symbol.kind - 1] ?? "symbol",
      owners: parent ? [...parent.owners, parent.name] : container,
      depth: parent ? parent.depth + 1 : 0,
      local: parent !== undefined && (parent.local || /^(function|method|constructor)$/.test(parent.kind)),
      secondary: false,
      // Some servers give only a name's own extent, which must not be taken for the definition's.
      shared: text.slice(start, end).trim() === symbol.name,
      ...{ commentStart: start, start, headStart: start, end },
      nameStart: isNested ? offsetOf(symbol.selectionRange.start) : Math.max(start, text.indexOf(symbol.name, start)),
      line: lines.lineAt(start),
      endLine: lines.lineAt(Math.max(start, end - 1)),
      signature: signatureOf(lines.textOf(lines.lineAt(start)).trim()),
    };
    const children = (isNested && symbol.children) || [];
    return [definition, ...children.flatMap((child) => flattened(child, definition))];
  };
  return (top ?? []).flatMap((symbol) => flattened(symbol)).sort((a, b) => a.start - b.start || a.depth - b.depth);
}
