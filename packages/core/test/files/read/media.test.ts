import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { workspace } from "../../../../../test/support/workspace.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** A PDF with a line of text on each page. */
function pdfOf(texts) {
  const font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${texts.length}/Kids[${texts.map((_, page) => `${3 + page * 2} 0 R`).join(" ")}]>>`,
    ...texts.flatMap((text, page) => {
      const stream = `BT /F 12 Tf 20 100 Td (${text}) Tj ET`;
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

  it("refuses one that is too wide or too heavy", async () => {
    const w = workspace({ wide: fixture("wide.png"), heavy: Buffer.concat([fixture("plain.png"), Buffer.alloc(4e6)]) });
    await w.fails("too_large", "file_read", { path: "wide" });
    await w.fails("too_large", "file_read", { path: "heavy" });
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

  it("refuses bad pages and a damaged file", async () => {
    const w = workspace({ book, broken: "%PDF-1.4\nnothing more", text: "x" });
    for (const pages of ["0", "5-2", "x", "24"])
      await w.fails("invalid_arguments", "file_read", { path: "book", pages });
    await w.fails("invalid_arguments", "file_read", { path: "text", pages: "1" });
    await w.fails("parse_error", "file_read", { path: "broken" });
  });
});
