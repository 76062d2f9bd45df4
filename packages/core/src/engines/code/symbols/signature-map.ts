import { type Located, qualifiedName } from "../languages/definition.js";

function rowOf(definition: Located): string {
  const { line, kind, owners, signature } = definition;
  const owner = kind === "method" && owners.length > 0 ? `${owners.at(-1)}: ` : "";
  return `  ${line} ${owner}${signature.replace(/^export (declare )?/, "")}`;
}

/** As many of the ranked definitions as fit, by file. The file with the best definition comes first. */
export function drawSignatures(ranked: Located[], budget: number) {
  const files = new Map<string, Located[]>();
  const shown: Located[] = [];
  let used = 0;
  for (const definition of ranked) {
    const { path } = definition;
    used += rowOf(definition).length + 1 + (files.has(path) ? 0 : path.length + 1);
    if (used > budget) break;
    files.set(path, [...(files.get(path) ?? []), definition]);
    shown.push(definition);
  }
  const rows = [...files].flatMap(([path, inFile]) => [path, ...inFile.sort((a, b) => a.line - b.line).map(rowOf)]);
  const symbols = shown.map((each) => {
    const { kind, path, line, signature } = each;
    return { name: qualifiedName(each), kind, path, line, signature };
  });
  return { signatures: rows.join("\n"), symbols };
}
