// Flattens the published declarations into lines such as `. Settings.mode: "ask"`, so that growth only adds lines.
import { readFileSync } from "node:fs";
import path from "node:path";
import { getLibFiles, libFolderInMemoryPath, ts } from "@ts-morph/common";

const MAX_DEPTH = 5;
/** Classes whose constructors are not exported. */
const TYPE_ONLY = ["Registry", "Session"];

export function typeFacts(project) {
  const { exports } = JSON.parse(readFileSync(path.join(project, "package.json"), "utf8"));
  const entries = Object.entries(exports).flatMap(([name, { types }]) =>
    types ? [[name, path.join(project, types)]] : [],
  );
  const options = {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    types: ["node"],
    typeRoots: [path.join(project, "node_modules/@types")],
  };
  // This build of the compiler carries its standard library in memory.
  const library = new Map(getLibFiles().map(({ fileName, text }) => [`${libFolderInMemoryPath}/${fileName}`, text]));
  const host = ts.createCompilerHost(options);
  host.getDefaultLibLocation = () => libFolderInMemoryPath;
  host.getDefaultLibFileName = () => `${libFolderInMemoryPath}/lib.es2023.d.ts`;
  host.readFile = (file) => library.get(file) ?? ts.sys.readFile(file);
  const program = ts.createProgram({ rootNames: entries.map(([, file]) => file), options, host });
  const checker = program.getTypeChecker();
  const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exported = entries.flatMap(([entry, file]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map((symbol) => ({ label: `${entry} ${symbol.name}`, symbol: resolve(symbol) })),
  );
  // These are spelt by name. The list is fixed, so that exporting one more type does not reword the older facts.
  const named = new Set(readFileSync(new URL("fixtures/type-names.txt", import.meta.url), "utf8").split("\n"));
  const isForeign = (symbol) =>
    symbol?.declarations?.every((node) => /node_modules/.test(node.getSourceFile().fileName));
  const isPrivate = ({ valueDeclaration: node, name }) =>
    name.startsWith("#") ||
    // The compiler numbers symbol keys anew in each build.
    name.startsWith("__@") ||
    name === "prototype" ||
    (node && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);
  const facts = [];

  function walk(type, at, depth) {
    const symbol = type.aliasSymbol ?? type.symbol;
    if (depth > 0 && named.has(symbol?.name) && !type.getConstructSignatures().length) {
      facts.push(`${at}: ${symbol.name}`);
    } else if (type.isUnion()) {
      for (const member of type.types) walk(member, at, depth);
    } else if (checker.isTupleType(type)) {
      for (const [index, item] of checker.getTypeArguments(type).entries()) walk(item, `${at}[${index}]`, depth);
    } else if (checker.isArrayType(type) || type.symbol?.name === "Promise") {
      const [item] = checker.getTypeArguments(type);
      walk(item, checker.isArrayType(type) ? `${at}[]` : `${at}.then`, Math.max(depth, 1));
    } else if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) {
      facts.push(`${at}: ${type.flags & ts.TypeFlags.BooleanLiteral ? "boolean" : checker.typeToString(type)}`);
    } else if (isForeign(type.symbol) && !type.symbol.name.startsWith("__")) {
      facts.push(`${at}: ${type.symbol.name}`);
    } else if (depth < MAX_DEPTH) {
      members(type, at, depth + 1);
    }
  }

  function members(type, at, depth) {
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      const walkPart = (part, label) => {
        walk(part, label, depth);
        // A function may become generic, as long as it still takes and gives what it did.
        const constraint = signature.typeParameters && checker.getBaseConstraintOfType(part);
        if (constraint) walk(constraint, label, depth);
      };
      for (const [index, parameter] of signature.parameters.entries()) {
        walkPart(checker.getTypeOfSymbol(parameter), `${at}(${index})`);
      }
      walkPart(signature.getReturnType(), `${at}()`);
    }
    for (const property of checker.getPropertiesOfType(type)) {
      if (isPrivate(property)) continue;
      const before = facts.length;
      // A built-in tool's other members repeat the types of `execute`.
      const repeats = type.symbol?.name !== "BaseTool" && type.getProperty("execute") && property.name !== "execute";
      if (!repeats) walk(checker.getTypeOfSymbol(property), `${at}.${property.name}`, depth);
      if (facts.length === before) facts.push(`${at}.${property.name}`);
    }
  }

  for (const { label, symbol } of exported) {
    facts.push(label);
    if (symbol.flags & ts.SymbolFlags.Type) walk(checker.getDeclaredTypeOfSymbol(symbol), label, 0);
    if (symbol.flags & ts.SymbolFlags.Value && !TYPE_ONLY.includes(symbol.name))
      walk(checker.getTypeOfSymbol(symbol), `${label} value`, 0);
  }
  return [...new Set(facts)];
}
