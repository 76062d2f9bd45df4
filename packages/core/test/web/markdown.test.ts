import fc from "fast-check";
import { beforeEach, expect, it } from "vitest";
import { workspace } from "../../../../test/support/workspace.ts";
import { proxyVariables, reply, site } from "./site.ts";

beforeEach(() => proxyVariables());

async function converter() {
  let page = "";
  const { url } = await site((response) => reply(page)(response));
  const { ok } = workspace({}, { mode: "full", max_output: 0 });
  return async (html) => {
    page = html;
    return (await ok("web_fetch", { url: `${url}/docs/a.html` })).data.content.replaceAll(url, "SITE");
  };
}

const PROSE = "A sentence of the main text. ".repeat(30).trim();

it.each([
  [
    "inline marks, unescaped",
    "<p>a_b * <b>c </b><i>d</i> <code>e`f</code>&nbsp;&lt;g&gt;",
    "a_b * **c** *d* `` e`f `` <g>",
  ],
  ["headings without permalinks", '<h2>Title<a href="#t">¶</a></h2>', "## Title"],
  [
    "links",
    '<p>See <a href="../b?c#d">b</a>, <a href="#e">e</a>, <a href="javascript:f()">f</a>',
    "See [b](SITE/b?c#d), e, f",
  ],
  [
    "a base URL",
    '<base href="/v2/"><p>See <img alt="a map" src="m.png"><img src="x.png">',
    "See ![a map](SITE/v2/m.png)",
  ],
  ["cards", '<a href="/c"><h3>Card</h3><p>About</p></a>', "### [Card](SITE/c)\n\nAbout"],
  [
    "lists",
    "<ol start=3><li>a<ul><li>b</ul><li>c<pre>d\n e</pre></ol>",
    "3. a\n   - b\n4. c\n\n   ```\n   d\n    e\n   ```",
  ],
  ["quotes", "<blockquote><p>a<p>b</blockquote>", "> a\n> \n> b"],
  [
    "code with CRLF and a fence",
    '<pre><code class="language-md">```\r\n\ta\r\n</code></pre>',
    "````md\n```\n\ta\n````",
  ],
  ["code with an element a line", "<pre><div>a<br></div><div><br></div><div>  b</div></pre>", "```\na\n\n  b\n```"],
  [
    "code without line numbers or buttons",
    '<table><tr><td class="linenos"><pre>1</pre><td><pre><span class="lineno">1</span>a<button>Copy</button></pre></table>',
    "```\na\n```",
  ],
  [
    "tables with spans",
    "<table><tr><th>a<th colspan=2>b<tr><td rowspan=2>c|d<td>e<br>f<td>g<tr><td>h<td>i</table>",
    "| a | b |  |\n| --- | --- | --- |\n| c\\|d | e<br>f | g |\n| c\\|d | h | i |",
  ],
  [
    "a table with no header",
    "<table><tr><td>a<td>b<tr><td>c<td>d</table>",
    "|  |  |\n| --- | --- |\n| a | b |\n| c | d |",
  ],
  ["a layout table a row a line", "<table><tr><td><h2>API</h2><tr><td>int<td>f()</table>", "## API\n\nint f()"],
  [
    "Doxygen's title and signatures",
    `<div class=header><div class=headertitle><div class=title>Box</div></div></div><h2><a href=#f>◆ </a>f</h2>
    <table class=memname><tr><td>int f<td>(<td>int<td>a,<tr><td><td><td>int<td>b )</table>`,
    "# Box\n\n## f\n\nint f ( int a, int b )",
  ],
  ["TypeDoc's signatures", "<div class=tsd-signature>{<br>  <a href=b>a</a>: 1;<br>}</div>", "```\n{\n  a: 1;\n}\n```"],
  [
    "sections that are laid out as lists",
    "<ul><li><ul><li><h3>f</h3><pre>f()</pre></ul></ul>",
    "### f\n\n```\nf()\n```",
  ],
  ["names without unseen break points", "<code>clean&#8203;(a&shy;b)</code>", "`clean(ab)`"],
  ["a link inside code", "<code><a href=b>B</a></code>", "[`B`](SITE/docs/b)"],
  [
    "headings without controls",
    "<h1>A <button>Copy path</button></h1><h2><button>Why?</button></h2><details><summary class=hideme>Expand</summary>b",
    "# A\n\n## Why?\n\nb",
  ],
  ["no table of the page's own contents", `<div id=toc><a href=#a>A</a></div><p>${PROSE}`, PROSE],
  [
    "short text under names that clutter also has",
    `<main><p>${PROSE}<div class=alert>Careful.</div><aside>Note.</aside><dl><dt id=app.register>register()</dl>
    <section id=error-handling><header><h2>Errors<a href=#e>#</a></h2></header>See <a class=reference href=#main>main</a>`,
    `${PROSE}\n\nCareful.\n\nNote.\n\nregister()\n\n## Errors\n\nSee main`,
  ],
  [
    "cells whose tags are left open",
    "<table><tr><th>a<th>b<tr><td><p>c<td><p>d</table>",
    "| a | b |\n| --- | --- |\n| c | d |",
  ],
  ["code in a table", "<table><tr><th>a<th>b<tr><td>c<td><pre>  d\n e</pre></table>", "a b\n\nc \n\n```\n  d\n e\n```"],
  ["a language in an attribute", "<pre data-language=go>a</pre>", "```go\na\n```"],
  [
    "task lists",
    "<ul><li><input type=checkbox disabled checked> a<li><input type=checkbox disabled> b",
    "- [x] a\n- [ ] b",
  ],
  [
    "code that is pasted from an editor",
    '<div style="white-space: pre;"><div><div class=gutter>1</div>if a:</div><div>  b</div></div>',
    "```\nif a:\n  b\n```",
  ],
  [
    "a long cell once, however many rows it spans",
    `<table><tr><th>a<th>b<tr><td rowspan=2>${PROSE}<td>c<tr><td>d</table>`,
    `| a | b |\n| --- | --- |\n| ${PROSE} | c |\n| (as above) | d |`,
  ],
  ["a short page without its menus", "<nav><a href=/>Home</a></nav><main><p>Short.</main><footer>©</footer>", "Short."],
  ["a page with no landmarks", `<div id=sidebar><a href=/>Home</a></div><p>${PROSE}<div class=footer>©</div>`, PROSE],
  [
    "a section on navigation",
    `<p>${PROSE}<section id=navigation>Use <a href=/k>keys</a></section>`,
    `${PROSE}\n\nUse [keys](SITE/k)`,
  ],
  [
    "hidden tabs but no other hidden text",
    `<p>${PROSE}<p hidden>No<div hidden><pre>yarn</pre></div>`,
    `${PROSE}\n\n\`\`\`\nyarn\n\`\`\``,
  ],
  [
    "main text that is hidden under a banner",
    `<main>Loading</main><div hidden><p>${PROSE}</div>`,
    `Loading\n\n${PROSE}`,
  ],
  ["main text inside an unclosed nav", `<nav><p>${PROSE}`, PROSE],
  ["a page that is nothing but navigation", "<nav><a href=/b>B</a></nav>", "[B](SITE/b)"],
])("writes %s", async (_, html, expected) => {
  expect(await (await converter())(html)).toBe(expected);
});

it("keeps any code exactly", async () => {
  const convert = await converter();
  const middle = fc.string({ unit: fc.constantFrom(..."ab <>&`*_|\\#\t\n😀") });
  const escaped = (code) => code.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  await fc.assert(
    fc.asyncProperty(middle, async (some) => {
      const [, , code] = /^(`{3,})\n(.*)\n\1$/s.exec(await convert(`<pre>  x<b>${escaped(some)}</b>y</pre>`));
      expect(code).toBe(`  x${some}y`);
    }),
  );
});
