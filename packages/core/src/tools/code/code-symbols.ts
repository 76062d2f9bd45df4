import { existsSync } from "node:fs";
import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { ToolError } from "../../contract/errors.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { count, shorten } from "../../contract/wording.js";
import type { Located } from "../../engines/code/languages/definition.js";
import { Lines } from "../../host/text/lines.js";
import { readText } from "../../host/text/read-file.js";

const MAX_LINE = 160;

const parameters = z.object({
  action: z.enum(["outline", "definition", "references", "source"]),
  path: z.string().optional().describe("A file that has or uses the symbol."),
  symbol: z.string().optional().describe("name or Class.method"),
  line: z.int().min(1).optional().describe("Picks among equal names."),
});
type Input = z.infer<typeof parameters>;

const output = () => {
  const at = { path: z.string(), line: z.int() };
  const named = { name: z.string(), kind: z.string(), container: z.string().optional(), signature: z.string() };
  return z.object({
    symbols: z.array(z.object({ ...named, ...at, end_line: z.int() })).optional(),
    references: z.array(z.object({ ...at, text: z.string() })).optional(),
    exact: z.boolean().optional().describe("False if references were matched by name."),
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
      "A file's outline, or a symbol's definition, references or source, without reading whole files. Exact for TS/JS; by name in 10 other languages.",
    parameters,
    output,
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: [
        "Languages: TypeScript, JavaScript, Python, Go, Rust, Java, C, C++, C#, Ruby, PHP and Bash.",
        "`outline` needs a file. The other actions search the whole workspace, or the folder in `path`; with a file they start from what the name means there.",
        "`line` is a line of the definition, or in TypeScript and JavaScript of any use. Without `symbol` it picks the definition around that line.",
        "`source` includes the comment above the definition.",
      ],
      example: { action: "references", path: "src/cart.ts", symbol: "Cart.total" },
    },
  };

  override effects({ path = "." }: Input): Effect[] {
    return [{ kind: "read", path }];
  }

  async execute({ action, path: given, symbol, line }: Input, context: ToolContext): Promise<Output> {
    if (action === "outline" ? !given : !symbol && !(given && line)) {
      const needed = action === "outline" ? "path" : "symbol";
      throw new ToolError("invalid_arguments", `${action} needs ${needed}.`, `Send the call again with ${needed}.`);
    }
    const { Finder } = await import("../../engines/code/symbols/finder.js");
    const finder = new Finder(given ?? ".", context);
    const query = { symbol: symbol || undefined, line };
    if (action === "outline") {
      const { definitions, error } = await finder.parse();
      if (error) context.warn(`Line ${error.line} does not parse, so the outline may be wrong.`);
      const shown = definitions.filter(({ local, kind }) => !local || kind === "function" || kind === "class");
      return { symbols: listed(shown, context) };
    }
    if (action === "definition") return { symbols: listed(await finder.definitions(query), context) };
    if (action === "source") return source(await finder.one(query), context);
    const { references, exact } = await finder.references(query);
    const shown = references.filter((each) => context.mayRead(each.path));
    const withheld = references.length - shown.length;
    if (withheld > 0) context.warn(`Left out: ${count(withheld, "reference")} in files that may not be read.`);
    return {
      references: shown.map((each) => ({
        ...each,
        path: context.display(each.path),
        text: shorten(each.text.trim(), MAX_LINE),
      })),
      exact,
    };
  }

  override render({ symbols = [], references, exact, source, start_line }: Output, { action }: Input): string {
    if (references) {
      const rows = references.flatMap(({ path, line, text }, index) => [
        ...(path === references[index - 1]?.path ? [] : [path]),
        `  ${line}: ${text}`,
      ]);
      const how = exact ? "" : ", matched by name: other symbols of that name are among them";
      return [`${count(references.length, "reference")}${how}.`, ...rows].join("\n");
    }
    if (action === "outline") return drawOutline(symbols) || "No definitions.";
    if (source !== undefined) return `${symbols[0]?.path}:${start_line}-${symbols[0]?.end_line}\n${source}`;
    return symbols
      .map((each) => `${each.path}:${range(each)} ${each.container ? `${each.container}: ` : ""}${each.signature}`)
      .join("\n");
  }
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
  const lines = new Lines(text);
  const start_line = lines.lineAt(commentStart);
  const lead = text.slice(lines.startOf(start_line), commentStart);
  return {
    source: (lead.trim() ? "" : lead) + text.slice(commentStart, end),
    start_line,
    symbols: listed([definition], context),
  };
}
