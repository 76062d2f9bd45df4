import path from "node:path";
import { ToolError } from "../../../contract/errors.js";
import { count } from "../../../contract/wording.js";
import { leftOut } from "../../../host/walk/left-out.js";
import { fewNames, newsIn, skippedNote } from "../text/notes.js";
import { embedQuery } from "./embed-query.js";
import { gistOfQuestion } from "./gist.js";
import type { Indexer } from "./indexer.js";
import type { Hit } from "./rank/snippet.js";
import { indexScopeAt, refresh, type SearchContext } from "./refresh.js";
import { wordsOf } from "./words.js";

/** A first query on a very large tree answers from what it has indexed by then. */
const MAX_INDEXING_MS = 20_000;

export interface Found {
  results: Hit[];
  mode: "hybrid" | "lexical";
}

export async function searchCodebase(
  { text, start, limit }: { text: string; start: string; limit: number },
  indexer: Indexer,
  context: SearchContext,
): Promise<{ found: Found; notes: string[] }> {
  if (wordsOf(text).length === 0) {
    const hint = "Ask in words, or use grep_search with literal for punctuation.";
    throw new ToolError("invalid_arguments", "query holds no word or name.", hint);
  }
  const area = indexScopeAt(start, context);
  const gist = gistOfQuestion(text);
  return indexer.use(area.root, context.signal, async (callIndex) => {
    const { listing, left } = await refresh(callIndex, area, context.progress, Date.now() + MAX_INDEXING_MS);
    const files = listing.files.filter((file) => !left.has(file));
    const embedding = await embedQuery({ callIndex, root: area.root, files, gist }, indexer, context);
    const isLexical = typeof embedding === "string";
    const { hits, holdingKeys, unread, ...answer } = await callIndex("search", {
      text,
      files,
      limit,
      embedding: isLexical ? undefined : embedding,
    });
    const told = context.use(leftOut);
    const news = newsIn(told, { absolute: (file) => path.join(area.root, file) });
    const withheld = news([...listing.withheld, ...holdingKeys], "withheld");
    const tooLarge = news(answer.tooLarge, "too large");
    const skipped = [...listing.skipped, ...unread.map((path) => ({ path, reason: "not readable as text" }))];
    const named = (some: string[]) => fewNames(some.sort().map(area.display));
    const notes = [
      isLexical && `Matched by words only: ${embedding}`,
      left.size > 0 && `Not yet indexed: ${count(left.size, "file")}. Call again to go on, or narrow path.`,
      tooLarge.length > 0 && `Too large to index: ${named(tooLarge)}. Use grep_search there.`,
      ...skippedNote(skipped, area, news),
      // All of them, not those that match: that would tell what they hold.
      withheld.length > 0 && `Contents withheld (secret or not allowed): ${named(withheld)}.`,
    ].filter((note) => note !== false);
    const results = hits.map((hit) => ({ ...hit, path: area.display(hit.path) }));
    return { found: { results, mode: isLexical ? "lexical" : "hybrid" }, notes };
  });
}
