import * as z from "zod";
import type { Draft } from "../../changes/draft.js";
import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { count } from "../../contract/wording.js";
import { renderCheck } from "../../engines/code/check/check-change.js";
import type { Reference } from "../../engines/code/symbols/pick.js";
import type { RenameSummary } from "../../engines/code/symbols/refactoring.js";
import { type ChangeData, changeOutput, dryRunArgument, renderChange, WritingTool } from "../writing-tool.js";

const parameters = z.object({
  action: z.enum(["rename", "replace", "insert_before", "insert_after", "remove", "move_file", "organize_imports"]),
  path: z.string().min(1),
  symbol: z.string().optional().describe("name or Class.method"),
  line: z.int().min(1).optional(),
  new_name: z.string().optional(),
  code: z.string().optional().describe("A whole definition."),
  destination: z.string().optional(),
  dry_run: dryRunArgument,
});
type Input = z.infer<typeof parameters>;
type Own = { renamed?: RenameSummary; leftovers?: Reference[] };

const MAX_FILES_SHOWN = 50;
const MAX_LEFTOVERS_SHOWN = 20;

const NEEDS: Record<Input["action"], (keyof Input)[]> = {
  rename: ["symbol", "new_name"],
  replace: ["symbol", "code"],
  insert_before: ["symbol", "code"],
  insert_after: ["symbol", "code"],
  remove: ["symbol"],
  move_file: ["destination"],
  organize_imports: [],
};

export class AstEdit extends WritingTool<Input, Own> {
  readonly definition = {
    name: "ast_edit",
    description:
      "Edit by symbol. rename and move_file update the whole project; move_file and organize_imports are for TS/JS.",
    parameters,
    output: () => {
      const places = z.array(z.object({ path: z.string(), count: z.int() }));
      return changeOutput({
        renamed: z.object({ from: z.string(), to: z.string(), places }).optional(),
        leftovers: z.array(z.object({ path: z.string(), line: z.int(), text: z.string() })).optional(),
      });
    },
    annotations: { openWorld: false },
    guide: {
      notes: [
        "`rename` works in TypeScript, JavaScript and each language with a [server](languages.md). It follows imports, re-exports, overrides and implementations, and refuses a name that would collide with or hide another.",
        "`leftovers` lists where the old name still stands and may mean the symbol: untyped uses, strings, comments and documents.",
        "`move_file` rewrites the imports of the file and those that lead to it.",
        "`replace`, `insert_before`, `insert_after` and `remove` work in every language of code_symbols. `code` is indented to fit.",
        "`replace` takes the whole definition, with its `export` and decorators. The comment above stays unless `code` starts with one.",
        "`line` picks among symbols of the same name.",
      ],
      example: { action: "rename", path: "src/cart.ts", symbol: "Cart.total", new_name: "sum" },
    },
  };

  protected targets({ path }: Input) {
    return [path];
  }

  /** Any file may turn out to use the symbol, so these wait for the session's other writes. */
  override touches(args: Input, context: ToolContext): string[] {
    return this.onlyRenames(args) ? [...context.roots] : [args.path];
  }

  protected override onlyRenames({ action }: Input): boolean {
    return action === "rename" || action === "move_file";
  }

  protected async plan(args: Input, draft: Draft, context: ToolContext): Promise<Own> {
    const { action, line, code = "", new_name = "", destination = "" } = args;
    const missing = NEEDS[action].find((name) => !String(args[name] ?? "").trim() && !(name === "symbol" && line));
    if (missing) {
      throw new ToolError("invalid_arguments", `${action} needs ${missing}.`, `Send the call again with ${missing}.`);
    }
    const { Refactoring } = await import("../../engines/code/symbols/refactoring.js");
    const refactoring = new Refactoring(args.path, draft, context);
    const query = { symbol: args.symbol || undefined, line };
    if (action === "rename") return refactoring.rename(query, new_name.trim());
    if (action === "move_file") await refactoring.move(destination);
    else if (action === "organize_imports") await refactoring.organizeImports();
    else await refactoring.restructure(action, query, code);
    return {};
  }

  /** A rename's diff says one thing many times over, and would be cut short. */
  override render(data: ChangeData & Own): string {
    if (!data.renamed || data.dry_run) return [renderChange(data), ...renderLeftovers(data)].join("\n");
    const { from, to, places } = data.renamed;
    const total = places.reduce((sum, place) => sum + place.count, 0);
    const more = places.length - MAX_FILES_SHOWN;
    return [
      `Renamed ${from} to ${to}: ${count(total, "place")} in ${count(places.length, "file")} (change ${data.change_id})`,
      ...places.slice(0, MAX_FILES_SHOWN).map((place) => `${place.path}: ${place.count}`),
      more > 0 && `and ${count(more, "more file")}`,
      renderCheck(data),
      ...renderLeftovers(data),
    ]
      .filter(Boolean)
      .join("\n");
  }
}

function renderLeftovers({ leftovers = [], renamed }: Own): string[] {
  if (leftovers.length === 0) return [];
  const more = leftovers.length - MAX_LEFTOVERS_SHOWN;
  return [
    `Not renamed, though ${renamed?.from} may mean the same there:`,
    ...leftovers.slice(0, MAX_LEFTOVERS_SHOWN).map(({ path, line, text }) => `${path}:${line} ${text}`),
    ...(more > 0 ? [`and ${more} more; grep_search finds them.`] : []),
  ];
}
