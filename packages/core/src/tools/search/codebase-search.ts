import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { onOneLine } from "../../contract/wording.js";
import { numberLines } from "../../engines/files/read/numbering.js";
import type { Hit } from "../../engines/search/semantic/rank/snippet.js";
import type { Found } from "../../engines/search/semantic/search.js";
import { READ_ONLY } from "./paging.js";

const MAX_QUERY = 2000;

const parameters = z.object({
  query: z.string().min(1).max(MAX_QUERY),
  path: z.string().optional().describe("File or folder."),
  limit: z.int().min(1).max(100).default(8),
});
type Input = z.infer<typeof parameters>;

export class CodebaseSearch extends BaseTool<Input, Found> {
  readonly definition = {
    name: "codebase_search",
    description: "Find code by what it does, asked in plain words, or by a name or error text. Best passages first.",
    parameters,
    output: () => {
      const place = { path: z.string(), start_line: z.int(), end_line: z.int() };
      return z.object({
        results: z.array(z.object({ ...place, score: z.number(), snippet: z.string(), snippet_line: z.int() })),
        mode: z.enum(["hybrid", "lexical"]),
      });
    },
    annotations: READ_ONLY,
    guide: {
      notes: [
        "Use it when you do not know what the code is called. For every use of a known text, use grep_search.",
        "Each result is a passage, with its few most telling lines. Read the rest with file_read.",
        "Source ranks above tests, docs and examples, unless the query asks for those.",
        "It always sees the files as they are now. Until embeddings are built, `mode` is `lexical`: only words match.",
        "Ignored, binary, minified and secret files, and those over 1 MB, are not searched.",
      ],
      example: { query: "where are failed requests retried", path: "src" },
    },
  };

  override effects({ path = "." }: Input): Effect[] {
    return [{ kind: "read", path }];
  }

  async execute({ query, path = ".", limit }: Input, context: ToolContext) {
    const { searchCodebase } = await import("../../engines/search/semantic/search.js");
    const { indexer } = await import("../../engines/search/semantic/indexer.js");
    const request = { text: query, start: context.resolve(path), limit };
    const { found, notes } = await searchCodebase(request, context.use(indexer), context);
    notes.forEach(context.warn);
    return found;
  }

  override render({ results }: Found) {
    return results.map(showHit).join("\n\n") || "Nothing found. Try other words, or grep_search.";
  }
}

const showHit = ({ path, start_line, end_line, snippet, snippet_line }: Hit) =>
  `${onOneLine(path)}:${start_line}-${end_line}\n${numberLines(snippet, snippet_line)}`;
