import * as z from "zod";
import { ToolError } from "../../../contract/errors.js";
import { shorten } from "../../../contract/wording.js";
import { type Provider, readJson, requireSuccess } from "./provider.js";

const text = z.string().catch("");
const shape = z.object({
  results: z.array(z.object({ url: text, title: text, content: text })),
  unresponsive_engines: z.array(z.unknown()).catch([]),
});

/** Unquoted, such a word is a command to SearXNG: `!!` redirects, `!go` picks an engine, `:not` a language, `<3` a time limit. */
const CONTROL_WORD = /(?<!\S)(?:[!:]|<(?=\d))\S+/g;

/** A phrase in quotes is split at its spaces too, so there the word loses its sign. */
function asText(query: string): string {
  const inPhrase = (at: number) => query.slice(0, at).split('"').length % 2 === 0;
  return query.replace(CONTROL_WORD, (word, at) => (inPhrase(at) ? word.replace(/^[!:<]+/, "") : `"${word}"`));
}

export const searxng: Provider = {
  path: "/search",

  request: ({ query }) => ({
    parameters: { q: asText(query), format: "json" },
    // Its limiter turns away a client that takes no HTML or names no language. `*` leaves the language to the server.
    headers: { accept: "application/json, text/html;q=0.9", "accept-language": "*" },
  }),

  async read(answer) {
    if (answer.status === 403) {
      throw new ToolError(
        "unavailable",
        `The SearXNG server at ${answer.url.host} refuses to answer in JSON (HTTP 403).`,
        "Ask the user to add json to search.formats in its settings.yml.",
      );
    }
    if (answer.status === 429) {
      throw new ToolError(
        "unavailable",
        `The limiter of the SearXNG server at ${answer.url.host} refused the search (HTTP 429).`,
        "It allows few JSON requests an hour. Ask the user to add this machine to pass_ip in its limiter.toml.",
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
