import * as z from "zod";
import type { Effect } from "../../contract/effects.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import type { SearchResult } from "../../engines/web/search/result.js";
import { untrusted } from "../../engines/web/untrusted.js";

const MAX_RESULTS = 20;

const parameters = z.object({
  query: z.string().trim().min(1).max(400),
  limit: z.int().min(1).default(10),
});
type Input = z.infer<typeof parameters>;
type Output = { results: SearchResult[] };

export class WebSearch extends BaseTool<Input, Output> {
  readonly definition = {
    name: "web_search",
    description: "Search the web for titles, URLs and snippets. Read a result with web_fetch.",
    parameters,
    aliases: { num_results: "limit" },
    commandLine: { flags: { n: "limit" } },
    output: () => z.object({ results: z.array(z.object({ title: z.string(), url: z.string(), snippet: z.string() })) }),
    annotations: { readOnly: true },
    guide: {
      notes: [
        "Use a few exact words, such as an error message in quotes with the library's name. The query leaves the machine: put no secret in it.",
        "It gives one page of at most 20 results, without adverts.",
        "DuckDuckGo needs no key, but may block a burst of searches: that is `unavailable`, never an empty list. The user can choose SearXNG or Brave with `search_provider`.",
      ],
      example: { query: "vitest mock timers", limit: 5 },
    },
  };

  override effects(): Effect[] {
    return [{ kind: "network" }];
  }

  async execute({ query, limit }: Input, { settings, signal, use }: ToolContext): Promise<Output> {
    const { htmlReader, search } = await import("../../engines/web/index.js");
    return { results: await search(query, Math.min(limit, MAX_RESULTS), { settings, signal, html: use(htmlReader) }) };
  }

  override render({ results }: Output): string {
    if (results.length === 0) return "No results. Try fewer or other words.";
    const entries = results.map(({ title, url, snippet }, index) =>
      `${index + 1}. ${title}\n${url}\n${snippet}`.trim(),
    );
    return untrusted(entries.join("\n\n"));
  }
}
