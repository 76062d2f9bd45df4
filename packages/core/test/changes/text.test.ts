import fc from "fast-check";
import { expect, it } from "vitest";
import { workspace } from "../../../../test/support/workspace.js";

const latin = (text) => Buffer.from(text, "latin1");
const le = (text) => Buffer.from(text, "utf16le");
const be = (text) => le(text).swap16();
const swap = (path, search_string, replace_string, more = {}) => ({ path, search_string, replace_string, ...more });

it.each([
  ["UTF-8 with a BOM", (n) => Buffer.from(`\ufeffé😀\nn=${n}\n`)],
  ["UTF-8 with stray bytes", (n) => Buffer.concat([Buffer.from("é語😀\ufffd"), latin(`\xff\xe2\x82\nn=${n}\n`)])],
  ["UTF-16LE", (n) => le(`\ufeffé😀\r\nn=${n}\r\n`)],
  ["UTF-16BE", (n) => be(`\ufeffé😀\nn=${n}\n`)],
  ["UTF-16LE without a BOM", (n) => le(`café\nn=${n}\n`)],
  ["UTF-16BE without a BOM", (n) => be(`café\nn=${n}\n`)],
  ["Windows-1252", (n) => latin(`caf\xe9s don\x92t \x80\x81\nn=${n}\n`)],
  // FA 5B and 87 90 are second codes of their characters, and would not survive re-encoding.
  ["Shift-JIS", (n) => latin(`\x82\xb1\x82\xf1\x82\xc9\xfa\x5b\x87\x90\x95\x5c\nn=${n}\n`)],
])("keeps every other byte of %s, in an edit and in an overwrite", async (_, make) => {
  const w = workspace({ a: make(1) });
  await w.ok("search_and_replace", swap("a", "n=1", "n=2"));
  expect(w.bytes("a")).toEqual(make(2));
  const { data } = await w.ok("file_read", { path: "a" });
  await w.ok("file_write", {
    path: "a",
    content: `${data.content.replace("n=2", "n=3").replaceAll("\r", "").trimEnd()}\n`,
  });
  expect(w.bytes("a")).toEqual(make(3));
});

it("writes new text in the file's encoding, or names the character that it lacks", async () => {
  const w = workspace({ west: latin("caf\xe9\nx\n"), east: latin("\x93\xfa\x96\x7b\x8c\xea\nx\n") });
  expect((await w.fails("unsupported", "search_and_replace", swap("west", "x", "語"))).text).toMatch(
    /windows-1252.*U\+8A9E/,
  );
  expect((await w.fails("unsupported", "file_write", { path: "east", content: "é" })).text).toContain("shift_jis");
  await w.ok("search_and_replace", swap("west", "x", "€ü"));
  await w.ok("search_and_replace", swap("east", "x", "本"));
  expect(w.bytes("west")).toEqual(latin("caf\xe9\n\x80\xfc\n"));
  expect(w.bytes("east")).toEqual(latin("\x93\xfa\x96\x7b\x8c\xea\n\x96\x7b\n"));
});

it("refuses half a character", async () => {
  const w = workspace();
  expect((await w.fails("invalid_arguments", "file_write", { path: "new", content: "\ud83d" })).text).toContain(
    "U+D83D",
  );
  expect(w.exists("new")).toBe(false);
});

it("gives new lines the ending of the line that they replace", async () => {
  const w = workspace({ a: "a\r\nb\r\nc\n", b: "\ufeffa\r\nb\nc\r\n" });
  await w.ok("search_and_replace", swap("a", "a\nb", "x\ny"));
  await w.ok("file_write", { path: "b", content: "\ufeffa\nb\nc\nd\n" });
  expect([w.read("a"), w.read("b")]).toEqual(["x\r\ny\r\nc\n", "\ufeffa\r\nb\nc\r\nd\r\n"]);
});

it("never changes a byte outside the edit, whatever those bytes are", async () => {
  const w = workspace();
  const noise = fc.array(
    fc.oneof(
      fc.integer({ min: 0x80, max: 0xfd }).map((byte) => latin(String.fromCharCode(byte))),
      fc.constantFrom("é", "語", "😀", "a", "\r\n", "\n").map((text) => Buffer.from(text)),
      fc.constant(latin("\x82\xa0")),
    ),
  );
  await fc.assert(
    fc.asyncProperty(noise, noise, async (before, after) => {
      const around = (text) => Buffer.concat([...before, latin(` ${text} `), ...after]);
      w.write({ a: around("OLD") });
      await w.ok("search_and_replace", swap("a", "OLD", "NEWER"));
      expect(w.bytes("a")).toEqual(around("NEWER"));
    }),
    { numRuns: 300 },
  );
});
