import { describe, expect, it } from "vitest";
import { workspace } from "../../../../../test/support/workspace.js";

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const notebook = (inCell, atTop = '"metadata":{}') =>
  `{"cells":[{"cell_type":"code","source":"a",${inCell}}],${atTop}}`;
const replace = { path: "n.ipynb", action: "replace", cell: "1", source: "b" };

describe("an odd notebook", () => {
  it.each([
    ["its metadata", notebook('"id":"x"', `"metadata":${nested(200_000)}`)],
    ["a cell's metadata", notebook(`"metadata":${nested(200_000)}`)],
    ["an output", notebook(`"outputs":[{"text":${nested(200_000)}}]`)],
  ])("is refused if %s is deeply nested", async (_, text) => {
    const w = await workspace({ "n.ipynb": text });
    await w.fails("too_large", "file_read", { path: "n.ipynb" });
    await w.fails("too_large", "notebook_edit", replace);
    expect(w.read("n.ipynb")).toBe(text);
  });

  it.each([
    ["nesting below the limit", notebook(`"metadata":${nested(490)}`)],
    ["objects where texts belong", notebook('"outputs":[{"output_type":"error","ename":{"toString":1}}]')],
    ["two lists of cells", `{"cells":[],${notebook('"id":"x"').slice(1)}`],
  ])("is read and edited with %s", async (_, text) => {
    const w = await workspace({ "n.ipynb": text });
    await w.ok("file_read", { path: "n.ipynb" });
    await w.ok("notebook_edit", replace);
    expect(JSON.parse(w.read("n.ipynb")).cells[0].source).toBe("b");
  });
});
