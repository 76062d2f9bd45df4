import { existsSync } from "node:fs";
import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { ToolError } from "../../contract/errors.js";
import { nextPageNote } from "../../contract/paging.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { count, shorten } from "../../contract/wording.js";
import type { References, TypeDescription } from "../../engines/code/languages/backend.js";
import type { Located } from "../../engines/code/languages/definition.js";
import type { Reference } from "../../engines/code/symbols/pick.js";
import { contains } from "../../host/paths.js";
import { Lines } from "../../host/text/lines.js";
import { readText } from "../../host/text/read-file.js";

const MAX_LINE = 160;
const MAX_UNRESOLVED_SHOWN = 10;
/** A row's line numbers, indentation and line break. */
const ROW_OVERHEAD = 18;

const parameters = z.object({
  action: z.enum(["outline", "definition", "references", "source", "implementations", "type"]),
  path: z.string().optional().describe("A file that has or uses the symbol."),
  symbol: z.string().optional().describe("name or Class.method"),
  line: z.int().min(1).optional().describe("Picks among equal names."),
  limit: z.int().min(1).optional(),
  offset: z.int().min(0).optional(),
});
type Input = z.infer<typeof parameters>;

const output = () => {
  const at = { path: z.string(), line: z.int() };
  const named = { name: z.string(), kind: z.string(), container: z.string().optional(), signature: z.string() };
  return z.object({
    symbols: z.array(z.object({ ...named, ...at, end_line: z.int() })).optional(),
    references: z.array(z.object({ ...at, text: z.string() })).optional(),
    exact: z.boolean().optional().describe("False if references were matched by name."),
    unresolved: z
      .array(z.object({ ...at, text: z.string() }))
      .optional()
      .describe("Uses that may be of this symbol."),
    signature: z.string().optional(),
    documentation: z.string().optional(),
    total: z.int().optional(),
    truncated: z.boolean().optional(),
    next_offset: z.int().optional(),
    source: z.string().optional(),
    start_line: z.int().optional().describe("The first line of `source`."),
  });
};
type Output = z.infer<ReturnType<typeof output>>;
type Listed = NonNullable<Output["symbols"]>[number];

export class CodeSymbols extends BaseTool<Input, Output> {
  readonly definition = {
    name: "code_symbols",
    description:
      "A file's outline, or a symbol's definition, references, source, implementations, or type and docs, without reading whole files.",
    parameters,
    output,
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: [
        "Exact for TypeScript, JavaScript and each language with a [server](languages.md). Without one, Python, Go, Rust, Java, C, C++, C#, Ruby, PHP and Bash have outlines, definitions, source, and references by name.",
        "`symbol` may be spelt as the outline or the language spells it: `(*Mux).Find`, `put(String, int)`, `impl Display for Version`.",
        "`type` gives `signature` and `documentation`, for a dependency's symbol too.",
        "`limit` and `offset` count the rows of a list.",
        "`outline` needs a file. The other actions search the whole workspace, or the folder in `path`; with a file they start from what the name means there.",
        "`line` is a line of the definition. With a compiler or language server it may also be a line that uses the symbol. Without `symbol` it picks the definition around that line.",
        "`source` includes the comment above the definition.",
      ],
      example: { action: "references", path: "src/cart.ts", symbol: "Cart.total" },
    },
  };

  override effects({ path = "." }: Input): Effect[] {
    return [{ kind: "read", path }];
  }

  async execute(args: Input, context: ToolContext): Promise<Output> {
    const { action, path: given, symbol, line } = args;
    if (action === "outline" ? !given : !symbol && !(given && line)) {
      const needed = action === "outline" ? "path" : "symbol";
      throw new ToolError("invalid_arguments", `${action} needs ${needed}.`, `Send the call again with ${needed}.`);
    }
    const { Finder } = await import("../../engines/code/symbols/finder.js");
    const finder = new Finder(given ?? ".", context);
    const query = { symbol: symbol || undefined, line };
    const symbols = (definitions: Located[]) => {
      const sizeOf = ({ path, container = "", signature }: Listed) =>
        (action === "outline" ? 0 : path.length + container.length) + signature.length;
      const { rows, ...paging } = pageOfRows(listed(definitions, context), sizeOf, args, context.budget);
      return { symbols: rows, ...paging };
    };
    switch (action) {
      case "outline": {
        const { definitions, error } = await finder.parse();
        if (error) context.warn(`Line ${error.line} does not parse, so the outline may be wrong.`);
        return symbols(definitions.filter(({ local, kind }) => !local || kind === "function" || kind === "class"));
      }
      case "definition":
        return symbols(await finder.definitions(query));
      case "implementations":
        return symbols(await finder.implementations(query));
      case "source":
        return source(await finder.one(query), context);
      case "type":
        return type(await finder.type(query), context);
      case "references":
        return references(await finder.references(query), args, context);
    }
  }

  override render(data: Output, args: Input): string {
    return [draw(data, args), nextPageNote(data)].filter(Boolean).join("\n");
  }
}

function draw(data: Output, { action }: Input): string {
  const { symbols = [], references, unresolved = [], exact, total = 0, source, start_line } = data;
  if (references) {
    const how = exact ? "" : ", matched by name: other symbols of that name are among them";
    const rest = unresolved.length - MAX_UNRESOLVED_SHOWN;
    return [
      `${count(total, "reference")}${how}.`,
      ...drawRows(references),
      ...(unresolved.length > 0
        ? [`${count(unresolved.length, "more use")} of the name, of unknown type, may be it too:`]
        : []),
      ...drawRows(unresolved.slice(0, MAX_UNRESOLVED_SHOWN)),
      ...(rest > 0 ? [`and ${rest} more.`] : []),
    ].join("\n");
  }
  if (action === "type") return [data.signature, data.documentation].filter(Boolean).join("\n\n");
  if (action === "outline") return drawOutline(symbols) || "No definitions.";
  if (source !== undefined) return `${symbols[0]?.path}:${start_line}-${symbols[0]?.end_line}\n${source}`;
  const rows = symbols.map(
    (each) => `${each.path}:${range(each)} ${each.container ? `${each.container}: ` : ""}${each.signature}`,
  );
  return rows.join("\n") || "No implementations.";
}

const drawRows = (rows: Reference[]) =>
  rows.flatMap(({ path, line, text }, index) => [
    ...(path === rows[index - 1]?.path ? [] : [path]),
    `  ${line}: ${text}`,
  ]);

/** The rows from `offset` on, as far as `limit` and the room allow. */
function pageOfRows<Row>(all: Row[], sizeOf: (row: Row, before?: Row) => number, args: Input, room: number) {
  const { offset = 0, limit = Infinity } = args;
  if (offset > 0 && offset >= all.length) {
    const message = `offset ${offset} is past the end: the list has ${count(all.length, "row")}.`;
    throw new ToolError("invalid_arguments", message, "Pass a smaller offset, or none.");
  }
  const rows: Row[] = [];
  let used = 0;
  for (const row of all.slice(offset, offset + limit)) {
    used += sizeOf(row, rows.at(-1)) + ROW_OVERHEAD;
    if (used > room && rows.length > 0) break;
    rows.push(row);
  }
  const next_offset = offset + rows.length;
  return { rows, total: all.length, ...(next_offset < all.length && { truncated: true, next_offset }) };
}

function references(found: References, args: Input, context: ToolContext): Output {
  const shown = (rows: Reference[]) =>
    rows
      .filter(({ path }) => context.mayRead(path))
      .map(({ path, line, text }) => ({ path: context.display(path), line, text: shorten(text.trim(), MAX_LINE) }));
  const all = shown(found.references);
  const withheld = found.references.length - all.length;
  if (withheld > 0) context.warn(`Left out: ${count(withheld, "reference")} in files that may not be read.`);
  const unresolved = args.offset ? [] : shown(found.unresolved ?? []);
  const room = context.budget - drawRows(unresolved.slice(0, MAX_UNRESOLVED_SHOWN)).join("\n").length;
  const sizeOf = ({ path, text }: Reference, before?: Reference) =>
    text.length + (path === before?.path ? 0 : path.length);
  const { rows, ...paging } = pageOfRows(all, sizeOf, args, room);
  return { references: rows, exact: found.exact, ...(unresolved.length > 0 && { unresolved }), ...paging };
}

async function type({ signature, documentation, path }: TypeDescription, context: ToolContext): Promise<Output> {
  // A dependency's signature is shown even though its file lies outside the roots.
  if (path && !context.mayRead(path)) {
    const effects: Effect[] = [{ kind: "read", path }];
    const isOurs = context.roots.some((root) => contains(root, path));
    await (isOurs ? context.authorize({ effects }) : context.refuseDenied(effects));
  }
  return { signature, documentation };
}

const range = ({ line, end_line }: Listed) => (line === end_line ? `${line}` : `${line}-${end_line}`);

/** Indented by what encloses each symbol in the text: a Go method has an owner, but stands outside it. */
function drawOutline(symbols: Listed[]): string {
  const enclosing: Listed[] = [];
  const rows = symbols.map((symbol) => {
    const encloses = ({ name, end_line }: Listed) =>
      symbol.line <= end_line && `.${symbol.container}.`.includes(`.${name}.`);
    enclosing.length = enclosing.findLastIndex(encloses) + 1;
    enclosing.push(symbol);
    return `${"  ".repeat(enclosing.length - 1)}${range(symbol)} ${symbol.signature}`;
  });
  return rows.join("\n");
}

function listed(definitions: Located[], context: ToolContext): Listed[] {
  return definitions.map(({ name, kind, owners, path, line, endLine, signature }) => ({
    name,
    kind,
    ...(owners.length > 0 && { container: owners.join(".") }),
    path: context.display(path),
    line,
    end_line: endLine,
    signature: context.mayRead(path) ? signature : name,
  }));
}

async function source(definition: Located, context: ToolContext): Promise<Output> {
  const { path, commentStart, end } = definition;
  if (!existsSync(path)) {
    throw new ToolError("unsupported", `${definition.name} is built into the language.`, "Look it up on the web.");
  }
  // An import may have led to another file than the one that was allowed.
  if (!context.mayRead(path)) await context.authorize({ effects: [{ kind: "read", path }] });
  const { text } = await readText(path, context);
  const { Finder } = await import("../../engines/code/symbols/finder.js");
  const doubt = await new Finder(path, context).doubtAbout(definition, text);
  if (doubt)
    context.warn(`${doubt}, so this may not be the whole of ${definition.name}. Read the file with file_read.`);
  const lines = new Lines(text);
  const start_line = lines.lineAt(commentStart);
  const lead = text.slice(lines.startOf(start_line), commentStart);
  return {
    source: (lead.trim() ? "" : lead) + text.slice(commentStart, end),
    start_line,
    symbols: listed([definition], context),
  };
}
