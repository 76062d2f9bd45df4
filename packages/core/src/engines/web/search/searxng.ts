import * as z from "zod";
import { ToolError } from "../../../contract/errors.js";
import { shorten } from "../../../contract/wording.js";
import { type Provider, readJson, requireSuccess } from "./provider.js";

const text = z.string().catch("");
const shape = z.object({
  results: z.array(z.object({ url: text, title: text, content: text })),
  unresponsive_engines: z.array(z.unknown()).catch([]),
});

export const searxng: Provider = {
  path: "/search",

  request: ({ query }) => ({ parameters: { q: query, format: "json" }, headers: { accept: "application/json" } }),

  async read(answer) {
    if (answer.status === 403) {
      throw new ToolError(
        "unavailable",
        `The SearXNG server at ${answer.url.host} refuses to answer in JSON (HTTP 403).`,
        "Ask the user to add json to search.formats in its settings.yml.",
      );
    }
    requireSuccess(answer);
    const { results, unresponsive_engines: failed } = readJson(answer, shape);
    if (results.length === 0 && failed.length > 0) {
      const engines = shorten(failed.map((engine) => [engine].flat().join(": ")).join(", "), 200);
      throw new ToolError("unavailable", `SearXNG's engines did not answer (${engines}).`, "Try again later.");
    }
    return results.map(({ url, title, content }) => ({ title, url, snippet: content }));
  },
};
