// What other files can see of a file, cut into parts, so that a change is followed only as far as it can matter.
import { type TS, ts } from "./compiler.js";
import { skeletonOf } from "./skeleton.js";

/** Stands for every name of a module. */
export const ANY = "*";
/** What a part gives when every file can see it without an import. */
export const GLOBAL = "#global";
export const EXPORT = "#export ";

export const imported = (specifier: string, name: string): string => `${specifier}#${name}`;

/**
 * A statement, or one name of an import. `gives` and `uses` hold local names, `imported(…)` names, `EXPORT + name` and
 * `GLOBAL`: `export const a = b + 1` gives `a` and `#export a`, and uses `b`.
 */
export interface Part {
  text: string;
  gives: string[];
  uses: string[];
}

export interface Surface {
  parts: Part[];
  /** The specifiers of `export * from`. */
  passesOn: string[];
  /** Each `imported(…)` name that the file takes, function bodies included. */
  takes: string[];
}

/** Fields that the compiler keeps but does not declare. */
type BoundFile = TS.SourceFile & {
  imports: TS.StringLiteralLike[];
  moduleAugmentations: TS.Node[];
  symbol?: TS.Symbol;
};

export const isModule = (file: TS.SourceFile): boolean => (file as BoundFile).symbol !== undefined;

export const specifiersOf = (file: TS.SourceFile): TS.StringLiteralLike[] => [
  ...(file as BoundFile).imports.filter(({ pos }) => pos >= 0),
  ...(file as BoundFile).moduleAugmentations.filter(ts.isStringLiteral),
];

export const addsGlobals = (file: TS.SourceFile): boolean => !isModule(file) || file.statements.some(isAugmentation);

const surfaces = new WeakMap<TS.SourceFile, Surface>();

export function surfaceOf(file: TS.SourceFile): Surface {
  const surface = surfaces.get(file) ?? describe(file);
  surfaces.set(file, surface);
  return surface;
}

function describe(file: TS.SourceFile): Surface {
  const takes = specifiersOf(file).flatMap((specifier) =>
    bindingsOf(specifier).map(({ name }) => imported(specifier.text, name)),
  );
  // JavaScript keeps types in comments and exports by assignment; a declaration file exports without saying so.
  if (file.isDeclarationFile || !/\.[cm]?tsx?$/.test(file.fileName)) {
    const gives = [addsGlobals(file) ? GLOBAL : EXPORT + ANY];
    return { parts: [{ text: file.text, gives, uses: takes }], passesOn: [], takes };
  }
  const passesOn = file.statements.flatMap((statement) =>
    ts.isExportDeclaration(statement) && !statement.exportClause ? [specifierOf(statement)?.text ?? ""] : [],
  );
  return { parts: file.statements.flatMap((statement) => partsOf(statement, file)), passesOn, takes };
}

function specifierOf(statement: TS.Statement): TS.StringLiteralLike | undefined {
  const specifier =
    (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) && statement.moduleSpecifier;
  return specifier && ts.isStringLiteralLike(specifier) ? specifier : undefined;
}

/** The names that an import or re-export takes from its module, and what each becomes. */
function bindingsOf({ parent }: TS.StringLiteralLike): { name: string; as?: string; typeOnly?: boolean }[] {
  const binding = (name: string, node: TS.Node, as: string) => ({
    name,
    as,
    typeOnly: ts.isTypeOnlyImportOrExportDeclaration(node),
  });
  const listed = (list: TS.NamedImportBindings | TS.NamedExportBindings, prefix: string) =>
    "elements" in list
      ? list.elements.map((each) => binding((each.propertyName ?? each.name).text, each, prefix + each.name.text))
      : [binding(ANY, list, prefix + list.name.text)];
  if (ts.isExportDeclaration(parent) && parent.exportClause) return listed(parent.exportClause, EXPORT);
  const clause = ts.isImportDeclaration(parent) ? parent.importClause : undefined;
  if (!clause) return [{ name: ANY }];
  return [
    ...(clause.name ? [binding("default", clause, clause.name.text)] : []),
    ...(clause.namedBindings ? listed(clause.namedBindings, "") : []),
  ];
}

function partsOf(statement: TS.Statement, file: TS.SourceFile): Part[] {
  const specifier = specifierOf(statement);
  if (specifier) {
    if (ts.isExportDeclaration(statement) && !statement.exportClause) {
      return [{ text: statement.getText(file), gives: [EXPORT + ANY], uses: [] }];
    }
    return bindingsOf(specifier).map(({ name, as, typeOnly }) => {
      const source = imported(specifier.text, name);
      return { text: `${source} ${as} ${typeOnly}`, gives: as ? [as] : [], uses: [source] };
    });
  }
  if (ts.isExportDeclaration(statement) && statement.exportClause && ts.isNamedExports(statement.exportClause)) {
    return statement.exportClause.elements.map((each) => ({
      text: `export ${statement.isTypeOnly} ${each.getText(file)}`,
      gives: [EXPORT + each.name.text],
      uses: [(each.propertyName ?? each.name).text],
    }));
  }
  const { text, names, strings } = skeletonOf(statement, file);
  const uses = [...names, ...strings.map((string) => imported(string, ANY))];
  return [{ text, uses, gives: isModule(file) ? givenBy(statement, names) : [GLOBAL] }];
}

function givenBy(statement: TS.Statement, mentioned: string[]): string[] {
  if (isAugmentation(statement)) return [GLOBAL];
  if (ts.isExportAssignment(statement)) return [EXPORT + (statement.isExportEquals ? ANY : "default")];
  const names = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations.flatMap(({ name }) => boundBy(name))
    : [(statement as TS.DeclarationStatement).name?.text ?? []].flat();
  const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement)?.map(({ kind }) => kind) : undefined;
  if (modifiers?.includes(ts.SyntaxKind.DefaultKeyword)) return [...names, `${EXPORT}default`];
  if (modifiers?.includes(ts.SyntaxKind.ExportKeyword)) return [...names, ...names.map((name) => EXPORT + name)];
  // A plain statement can narrow a variable, or add a property to a function.
  return names.length > 0 ? names : mentioned;
}

function boundBy(name: TS.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((element) => (ts.isOmittedExpression(element) ? [] : boundBy(element.name)));
}

function isAugmentation(statement: TS.Statement): boolean {
  if (!ts.isModuleDeclaration(statement)) return ts.isNamespaceExportDeclaration(statement);
  return ts.isStringLiteral(statement.name) || (statement.flags & ts.NodeFlags.GlobalAugmentation) !== 0;
}
