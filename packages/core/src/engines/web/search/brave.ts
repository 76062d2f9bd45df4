import * as z from "zod";
import { ToolError } from "../../../contract/errors.js";
import { type Provider, readJson, requireSuccess } from "./provider.js";

const MAX_WORDS = 50;

const text = z.string().catch("");
const shape = z
  .object({
    type: z.literal("search").optional(),
    query: z.unknown().optional(),
    web: z.object({ results: z.array(z.object({ url: text, title: text, description: text })) }).optional(),
  })
  .refine(({ type, query, web }) => type ?? query ?? web);

export const brave: Provider = {
  defaultUrl: "https://api.search.brave.com",
  path: "/res/v1/web/search",

  request({ query, limit, key }) {
    if (!key)
      throw new ToolError("unavailable", "Brave Search needs a key.", "Ask the user to set DEVTOOLS_SEARCH_KEY.");
    if (query.split(/\s+/).length > MAX_WORDS) {
      throw new ToolError("invalid_arguments", `query takes at most ${MAX_WORDS} words.`, "Keep the key words.");
    }
    return {
      parameters: { q: query, count: String(limit), text_decorations: "false" },
      headers: { accept: "application/json", "x-subscription-token": key.trim() },
    };
  },

  async read(answer, html, signal) {
    const { status } = answer;
    if (status === 401 || status === 403 || (status === 422 && answer.text.includes("SUBSCRIPTION_TOKEN"))) {
      const message = `Brave Search refused the key (HTTP ${status}).`;
      throw new ToolError("unavailable", message, "Ask the user to check DEVTOOLS_SEARCH_KEY.");
    }
    requireSuccess(answer);
    const results = readJson(answer, shape).web?.results ?? [];
    // Descriptions are HTML. Titles are plain, and may well hold Vec<T>.
    const descriptions = results.map(({ description }) => description);
    const snippets = await html.call("plainTexts", descriptions, signal);
    return results.map(({ url, title }, index) => ({ title, url, snippet: snippets[index] ?? "" }));
  },
};
