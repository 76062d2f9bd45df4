// HTML to Markdown on real documentation, against Defuddle with its default options and no preparing step.
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { Defuddle } from "defuddle/node";
import { createRegistry } from "devtools-kit";
import { parseHTML } from "linkedom";
import { DOCS, losses, PAGES } from "../../packages/core/test/web/doc-pages.mjs";
import { race } from "../lib/measure.mjs";

// No keep-alive: a long conversion blocks this process, and the idle connection would be cut as it is used again.
const HEADERS = { "content-type": "text/html", connection: "close" };

const htmlOf = (page) => readFileSync(path.join(DOCS, page), "utf8");

export default async function web() {
  if (!PAGES.every(([page]) => existsSync(path.join(DOCS, page)))) {
    throw new Error("On Debian, get the pages with: bash -c '. .ci/environment.sh; . .ci/setup/web.sh'");
  }
  const server = createServer(({ url }, response) => response.writeHead(200, HEADERS).end(htmlOf(url)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const home = mkdtempSync(path.join(tmpdir(), "devtools-bench-"));
  const registry = createRegistry({ home, mode: "full", max_output: 0 });
  const readers = {
    ours: async (url) => (await registry.call("web_fetch", { url })).data.content,
    async defuddle(url) {
      const { document } = parseHTML(await (await fetch(url)).text());
      // Without useAsync: false it calls other sites itself.
      return (await Defuddle(document, url, { markdown: true, useAsync: false })).content;
    },
  };
  const texts = {};
  const readAll = (name) => async () => {
    texts[name] = [];
    for (const [page] of PAGES)
      texts[name].push(await readers[name](`http://127.0.0.1:${server.address().port}/${page}`));
  };
  try {
    const times = await race({ ours: readAll("ours"), defuddle: readAll("defuddle") }, { rounds: 1, warmUp: 1 });
    const [ours, theirs] = [tally(texts.ours), tally(texts.defuddle)];
    const lost = (job, kind) => ({
      job,
      unit: "",
      ours: ours[kind],
      peers: { defuddle: theirs[kind] },
      target: "0",
      met: ours[kind] === 0,
    });
    return [
      {
        job: `fetch and convert ${PAGES.length} documentation pages`,
        unit: "ms",
        ours: times.ours,
        peers: { defuddle: times.defuddle },
      },
      lost(`code blocks lost or changed, of ${ours.blocks}`, "lostBlocks"),
      lost(`paragraphs lost or changed, of ${ours.paragraphs}`, "lostParagraphs"),
      lost("pages with navigation left in", "withMenus"),
    ];
  } finally {
    await registry.close();
    server.close().closeAllConnections();
    rmSync(home, { recursive: true, force: true });
  }
}

function tally(texts) {
  const sum = { blocks: 0, paragraphs: 0, lostBlocks: 0, lostParagraphs: 0, withMenus: 0 };
  for (const [index, [page, main, menus]] of PAGES.entries()) {
    const found = losses(htmlOf(page), main, texts[index]);
    sum.blocks += found.blocks;
    sum.paragraphs += found.paragraphs;
    sum.lostBlocks += found.lostBlocks.length;
    sum.lostParagraphs += found.lostParagraphs.length;
    sum.withMenus += Number(menus.some((words) => texts[index].includes(words)));
  }
  return sum;
}
