import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { toAnthropicResult } from "devtools-kit";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { connect, STATELESS, served } from "../../../../../test/support/doors.js";
import { customTool } from "../../../../../test/support/tools.js";
import { workspace } from "../../../../../test/support/workspace.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** A PDF with a line of text on each page. `draw` is more of a page's content, and `page` more of its entries. */
function pdfOf(texts, { font: face = "/Subtype/Type1/BaseFont/Helvetica", draw = "", page: more = "" } = {}) {
  const font = `<</Font<</F<</Type/Font${face}>>>>>>${more}`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${texts.length}/Kids[${texts.map((_, page) => `${3 + page * 2} 0 R`).join(" ")}]>>`,
    ...texts.flatMap((text, page) => {
      const stream = `BT /F 12 Tf 20 100 Td ${text.startsWith("<") ? text : `(${text})`} Tj ET ${draw}`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 200]/Resources${font}/Contents ${4 + page * 2} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return `%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`;
}

describe("images", () => {
  const images = [
    ["plain.png", "image/png"],
    ["plain.jpg", "image/jpeg"],
    ["progressive.jpg", "image/jpeg"],
    ["animated.gif", "image/gif"],
    ["lossy.webp", "image/webp"],
    ["lossless.webp", "image/webp"],
    ["animated.webp", "image/webp"],
  ];

  it.each(images)("knows %s by its bytes, whatever it is called", async (name, mime_type) => {
    const result = await workspace({ "a.png": fixture(name) }).ok("file_read", { path: "a.png" });
    expect(result.images).toEqual([{ mime_type, base64: fixture(name).toString("base64") }]);
    expect(result.data).toMatchObject({ width: 12, height: 8 });
  });

  it.each(images)("never sends %s when it is cut short", async (name) => {
    const w = workspace();
    for (const length of [24, Math.floor(fixture(name).length / 2), fixture(name).length - 9]) {
      w.write({ a: fixture(name).subarray(0, length) });
      await w.fails("binary_file", "file_read", { path: "a" });
    }
  });

  it("never sends a PNG whose pixels are damaged", async () => {
    const bytes = fixture("plain.png");
    bytes[bytes.indexOf("IDAT") + 12] ^= 0xff;
    await workspace({ a: bytes }).fails("binary_file", "file_read", { path: "a" });
  });

  const blank = (width, height) => sharp({ create: { width, height, channels: 3, background: "teal" } });
  const measure = (base64) => sharp(Buffer.from(base64, "base64")).metadata();

  it("gives a model a scaled copy of a screenshot, and a program its own bytes", async () => {
    const bytes = await blank(2880, 1800).png().toBuffer();
    const w = await served({ "shot.png": bytes });
    const result = await w.ok("file_read", { path: "shot.png" });
    expect(result.images[0].base64).toBe(bytes.toString("base64"));
    expect(result.text).toContain("is 2880×1800; a model is shown a copy of 2000×1250");
    const sent = toAnthropicResult("id", result).content[1].source.data;
    expect(await measure(sent)).toMatchObject({ format: "png", width: 2000, height: 1250 });
    const reply = await (await connect("http", STATELESS, w.url)).call("file_read", { path: "shot.png" });
    expect(reply.content[1].data).toBe(sent);
  });

  it("makes a heavy picture light, and turns a photo as its camera says", async () => {
    const noise = sharp(randomBytes(3 * 1000 * 1000), { raw: { width: 1000, height: 1000, channels: 3 } });
    const photo = blank(3000, 1500).withMetadata({ orientation: 6 });
    const w = workspace({ noise: await noise.png().toBuffer(), photo: await photo.jpeg().toBuffer() });
    const copyOf = async (path) => measure((await w.ok("file_read", { path })).images[0].for_model.base64);
    expect((await copyOf("noise")).size).toBeLessThanOrEqual(2 ** 20);
    expect(await copyOf("photo")).toMatchObject({ width: 1000, height: 2000 });
  });

  it("scales what a user's tool attaches", async () => {
    const w = workspace();
    const image = { mime_type: "image/png", base64: fixture("wide.png").toString("base64") };
    w.registry.register(customTool({ execute: async (_, context) => context.attach(image) }));
    const [{ base64, for_model }] = (await w.ok("custom", {})).images;
    expect([base64, (await measure(for_model.base64)).width]).toEqual([image.base64, 2000]);
  });

  it("refuses one that is too heavy, or would unpack too far", async () => {
    const vast = fixture("plain.png");
    for (const at of [16, 20]) vast.writeUInt32BE(10_001, at);
    const w = workspace({ vast, heavy: Buffer.concat([fixture("plain.png"), Buffer.alloc(32e6)]) });
    expect((await w.fails("too_large", "file_read", { path: "vast" })).text).toContain("100 million pixels");
    expect((await w.fails("too_large", "file_read", { path: "heavy" })).text).toContain("30 MB");
  });

  it.each(["just text\n", "GIF89a is the name of a format\n"])("reads %j in a .png as text", async (content) => {
    const result = await workspace({ "a.png": content }).ok("file_read", { path: "a.png" });
    expect([result.data.content, result.images]).toEqual([content, undefined]);
  });
});

describe("PDFs", () => {
  const book = pdfOf(Array.from({ length: 23 }, (_, index) => `Chapter ${index + 1}.`));

  it("gives 20 pages, and names the rest", async () => {
    const { data, text } = await workspace({ book }).ok("file_read", { path: "book" });
    expect(data).toMatchObject({ total_pages: 23, truncated: true, next_pages: "21-23" });
    expect(text).toContain("--- page 20 of 23 ---\nChapter 20.");
    expect(text).toContain('pages: "21-23"');
  });

  it("gives the pages asked for", async () => {
    const { data } = await workspace({ book }).ok("file_read", { path: "book", pages: "2, 22-99" });
    expect(data.content.match(/Chapter \d+/g)).toEqual(["Chapter 2", "Chapter 22", "Chapter 23"]);
    expect(data.truncated).toBe(false);
  });

  it("says so when a page has no text", async () => {
    expect((await workspace({ a: pdfOf([""]) }).ok("file_read", { path: "a" })).text).toContain("no text");
  });

  const japanese = (map) =>
    `/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/${map}/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/HeiseiMin-W3/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>/FontDescriptor<</FontName/HeiseiMin-W3/Flags 6>>>>]`;
  const field = "<</Subtype/Widget/FT/Tx/T(Name)/V(Ada)/Rect[0 0 90 20]>>";
  const typedOn = "<</Subtype/FreeText/Contents(Void)/Rect[0 30 90 50]>>";
  const scan = `BI /W 800 /H 800 /BPC 1 /CS /G /F /AHx ID ${"00".repeat(80_000)}> EI`;

  it.each([
    ["a predefined character map", pdfOf(["<93fa967b8cea>"], { font: japanese("90ms-RKSJ-H") }), /^日本語$/m],
    ["an unknown character map", pdfOf(["<93fa>"], { font: japanese("Unknown-H") }), /could not be read/],
    ["a form and a note", pdfOf(["Form"], { page: `/Annots[${field}${typedOn}]` }), /note: Void.*Name: Ada/s],
    ["a stamp on a scan", pdfOf(["Page 1"], { draw: scan }), /Page 1\n\[a picture, perhaps a scan/],
  ])("shows or warns of the text of a page with %s", async (_, a, wording) => {
    expect((await workspace({ a }).ok("file_read", { path: "a" })).text).toMatch(wording);
  });

  it("refuses bad pages and a damaged file", async () => {
    const w = workspace({ book, broken: "%PDF-1.4\nnothing more", text: "x" });
    for (const pages of ["0", "5-2", "x", "24"])
      await w.fails("invalid_arguments", "file_read", { path: "book", pages });
    await w.fails("invalid_arguments", "file_read", { path: "text", pages: "1" });
    await w.fails("parse_error", "file_read", { path: "broken" });
  });
});

it("shows a notebook's exception after a long log, and outputs that have no plain form", async () => {
  const outputs = [
    { output_type: "stream", text: `first\n${"step\n".repeat(2000)}10%\r100%\n` },
    { output_type: "display_data", data: { "text/plain": "<Markdown object>", "text/markdown": "**Loss** fell" } },
    { output_type: "display_data", data: { "text/html": "<style>b{}</style><tr><td>a</td><td>1</td></tr>" } },
    { output_type: "error", ename: "KeyError", evalue: "'x'", traceback: ["\x1b[31m----> 2 row['x']\x1b[0m"] },
  ];
  const notebook = JSON.stringify({ cells: [{ cell_type: "code", source: "train()", outputs }] });
  const { text } = await workspace({ "a.ipynb": notebook }).ok("file_read", { path: "a.ipynb" });
  expect(text).toMatch(/# output\nfirst\n.*more characters of output/s);
  expect(text).toContain("step\n100%\n**Loss** fell\na 1\n----> 2 row['x']\nKeyError: 'x'");
});
