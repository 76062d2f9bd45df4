import fc from "fast-check";
import { expect, it } from "vitest";
import { pageOf } from "../../src/contract/paging.js";

it("cuts any text into pages that fit, split no character and add up to the whole", () => {
  const texts = fc.array(fc.constantFrom("a", "word ", "\n", "\r\n", "😀"), { size: "medium" });
  const property = fc.property(texts, fc.integer({ min: -5, max: 30 }), (pieces, room) => {
    const whole = pieces.join("");
    const pages = [pageOf(whole, 0, room)];
    while (pages.at(-1).truncated) pages.push(pageOf(whole, pages.at(-1).next_offset, room));
    expect(pages.map(({ text }) => text).join("")).toBe(whole);
    expect(pages.filter(({ text }) => text.length > Math.max(2, room) || !text.isWellFormed())).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});
