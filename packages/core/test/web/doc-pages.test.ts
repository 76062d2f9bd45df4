import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { workspace } from "../../../../test/support/workspace.ts";
import { DOCS, losses, PAGES } from "./doc-pages.mjs";
import { proxyVariables, reply, site } from "./site.ts";

it.skipIf(!existsSync(DOCS)).each(PAGES)(
  "keeps the text and code of %s, and not its navigation",
  async (page, main, menus) => {
    proxyVariables();
    const html = readFileSync(path.join(DOCS, page), "utf8");
    const { url } = await site(reply(html));
    const { ok } = workspace({}, { mode: "full", max_output: 0 });
    const { content } = (await ok("web_fetch", { url: `${url}/${page}` })).data;
    const { paragraphs, lostParagraphs, lostBlocks } = losses(html, main, content);
    expect(paragraphs).toBeGreaterThan(10);
    expect({ lostParagraphs, lostBlocks }).toEqual({ lostParagraphs: [], lostBlocks: [] });
    for (const words of menus) {
      expect(html).toContain(words.replace(/[![\]]/g, ""));
      expect(content).not.toContain(words);
    }
  },
);
