// Which nodes of each grammar are definitions.
import type { Node } from "web-tree-sitter";
import type { LanguageName } from "../file-types.js";

export interface Found {
  kind: string;
  name: Node | null | undefined;
  /** An owner that is named rather than enclosing, such as a Go method's receiver. */
  owner?: Node | null;
  secondary?: boolean;
}

/** A kind, for a node with a `name` field; or a function that looks closer. */
export type Rule = string | ((node: Node) => Found | undefined);

const field = (node: Node | null | undefined, name: string) => node?.childForFieldName(name);
const firstOf = (node: Node | null | undefined, ...types: string[]) => node?.descendantsOfType(types)[0];
const named = (kind: string, node: Node): Found => ({ kind, name: field(node, "name") });

const SCRIPT_FUNCTIONS = /^(arrow_function|function_expression|generator_function)$/;
const SCRIPT_TOP = /^(program|export_statement|ambient_declaration|internal_module|module)$/;

function scriptVariable(node: Node): Found | undefined {
  if (field(node, "name")?.type !== "identifier") return undefined;
  if (SCRIPT_FUNCTIONS.test(field(node, "value")?.type ?? "")) return named("function", node);
  const holder = node.parent?.parent;
  const scope = holder?.type === "statement_block" ? holder.parent : holder;
  return SCRIPT_TOP.test(scope?.type ?? "") ? named("variable", node) : undefined;
}

const SCRIPT: Record<string, Rule> = {
  function_declaration: "function",
  generator_function_declaration: "function",
  class_declaration: "class",
  method_definition: "method",
  variable_declarator: scriptVariable,
  field_definition: (node) => ({ kind: "property", name: field(node, "property") }),
  assignment_expression(node) {
    const isFunction = SCRIPT_FUNCTIONS.test(field(node, "right")?.type ?? "");
    return isFunction ? { kind: "function", name: field(field(node, "left"), "property") } : undefined;
  },
};

const TYPESCRIPT: Record<string, Rule> = {
  ...SCRIPT,
  function_signature: (node) => ({ ...named("function", node), secondary: true }),
  abstract_class_declaration: "class",
  abstract_method_signature: "method",
  method_signature: (node) => (node.parent?.type === "interface_body" ? named("method", node) : undefined),
  public_field_definition: "property",
  interface_declaration: "interface",
  type_alias_declaration: "type",
  enum_declaration: "enum",
  internal_module: "namespace",
};

const C_NAMES = /^(identifier|field_identifier|type_identifier|primitive_type|operator_name|destructor_name)$/;

/** Unwraps `*Cart::total(int)` down to its name. */
function cDeclared(node: Node, kind: string): Found | undefined {
  let owner: Node | null | undefined;
  let callable = false;
  let at = field(node, "declarator");
  while (at && !C_NAMES.test(at.type)) {
    if (at.type === "function_declarator") callable = field(at, "declarator")?.type !== "parenthesized_declarator";
    if (at.type === "qualified_identifier") owner = field(field(at, "scope"), "name") ?? field(at, "scope");
    at = field(at, "declarator") ?? field(at, "name") ?? at.lastNamedChild;
  }
  const isPrototype = callable && (kind === "variable" || kind === "field");
  return { kind: isPrototype ? "function" : kind, name: at, owner, secondary: isPrototype };
}

const withBody = (kind: string) => (node: Node) => (field(node, "body") ? named(kind, node) : undefined);

const C: Record<string, Rule> = {
  function_definition: (node) => cDeclared(node, "function"),
  declaration: (node) => cDeclared(node, "variable"),
  field_declaration: (node) => cDeclared(node, "field"),
  type_definition: (node) => cDeclared(node, "type"),
  struct_specifier: withBody("struct"),
  union_specifier: withBody("union"),
  enum_specifier: withBody("enum"),
  class_specifier: withBody("class"),
  alias_declaration: "type",
  concept_definition: "concept",
  namespace_definition: "namespace",
  preproc_def: "macro",
  preproc_function_def: "macro",
};

const JAVA_AND_CSHARP: Record<string, Rule> = {
  class_declaration: "class",
  interface_declaration: "interface",
  enum_declaration: "enum",
  record_declaration: "record",
  method_declaration: "method",
  constructor_declaration: "constructor",
  variable_declarator: (node) =>
    [node.parent, node.parent?.parent].some((above) => /^(field|constant)_declaration$/.test(above?.type ?? ""))
      ? named("field", node)
      : undefined,
};

const assigned = (kind: string, nameType: string) => (node: Node) =>
  field(node, "left")?.type === nameType ? { kind, name: field(node, "left") } : undefined;

function rubyScope(kind: string): Rule {
  return (node) => {
    const name = field(node, "name");
    return { kind, name: field(name, "name") ?? name, owner: field(name, "scope") };
  };
}

export const RULES: Record<LanguageName, Record<string, Rule>> = {
  typescript: TYPESCRIPT,
  tsx: TYPESCRIPT,
  javascript: SCRIPT,
  python: {
    function_definition: "function",
    class_definition: "class",
    assignment: assigned("variable", "identifier"),
  },
  go: {
    function_declaration: "function",
    method_declaration: (node) => ({
      ...named("method", node),
      owner: firstOf(field(node, "receiver"), "type_identifier"),
    }),
    method_elem: "method",
    type_spec: (node) => named(/^(struct|interface)_type$/.exec(field(node, "type")?.type ?? "")?.[1] ?? "type", node),
    type_alias: "type",
    const_spec: "constant",
    var_spec: "variable",
  },
  rust: {
    function_item: "function",
    function_signature_item: "function",
    struct_item: "struct",
    enum_item: "enum",
    union_item: "union",
    trait_item: "trait",
    type_item: "type",
    mod_item: "module",
    const_item: "constant",
    static_item: "variable",
    macro_definition: "macro",
    impl_item: (node) => ({
      kind: "impl",
      name: firstOf(field(node, "type"), "type_identifier") ?? field(node, "type"),
      secondary: true,
    }),
  },
  java: { ...JAVA_AND_CSHARP, annotation_type_declaration: "interface" },
  c: C,
  cpp: C,
  csharp: {
    ...JAVA_AND_CSHARP,
    namespace_declaration: "namespace",
    struct_declaration: "struct",
    property_declaration: "property",
    delegate_declaration: "type",
    local_function_statement: "function",
  },
  ruby: {
    method: "function",
    singleton_method: "method",
    class: rubyScope("class"),
    module: rubyScope("module"),
    assignment: assigned("constant", "constant"),
  },
  php: {
    function_definition: "function",
    method_declaration: "method",
    class_declaration: "class",
    interface_declaration: "interface",
    trait_declaration: "trait",
    enum_declaration: "enum",
    namespace_definition: withBody("namespace"),
    const_element: (node) => ({ kind: "constant", name: firstOf(node, "name") }),
    property_element: (node) => ({ kind: "property", name: firstOf(node, "name") }),
  },
  bash: {
    function_definition: "function",
    variable_assignment: (node) =>
      /^(program|declaration_command)$/.test(node.parent?.type ?? "") ? named("variable", node) : undefined,
  },
};
