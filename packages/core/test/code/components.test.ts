import { describe, expect, it } from "vitest";
import { checked, errorsOf, INSTALLED, install, tsconfig } from "./support.ts";

const CONFIG = tsconfig({ lib: ["es2020"], skipLibCheck: true, moduleResolution: "bundler" });
const CART = "export function total(n: number) {\n  return n;\n}\n";

const VUE = {
  "cart.ts": CART,
  "ItemRow.vue": `<script setup lang="ts">
defineProps<{ itemCount: number; total?: unknown }>();
</script>
<template>{{ itemCount }}</template>
`,
  "App.vue": `<template>
  <ItemRow :item-count="total(1)" :total></ItemRow>
  <item-row :itemCount="first" />
</template>
<script setup lang="ts">
import { total } from "./cart";
import ItemRow from "./ItemRow.vue";
const first = total(2); // total of the cart
</script>
`,
};

const SVELTE = {
  "cart.ts": `import { writable } from "svelte/store";\n${CART}export const size = writable(1);\n`,
  "Row.svelte": `<script lang="ts">
  let { count, total }: { count: number; total?: unknown } = $props();
</script>
{count}{total}
`,
  "App.svelte": `<script lang="ts">
  import { size, total } from "./cart";
  import Row from "./Row.svelte";
  const first = total(2);
</script>
<Row count={total($size) + first} {total}></Row>
`,
};

const linesOf = ({ data }) => data.references.map(({ path, line }) => `${path}:${line}`);
const rename = (w, path, symbol, new_name) => w.ok("ast_edit", { action: "rename", path, symbol, new_name });

describe.skipIf(!INSTALLED)("Vue", () => {
  const app = (...more) => install(checked({ "tsconfig.json": CONFIG, ...VUE }), "vue", ...more);

  it.each([[[]], [["typescript"]]])("finds broken callers in scripts and templates, with %j", async (more) => {
    const w = app(...more);
    const broken = await w.swap("cart.ts", "n: number", "n: number, tax: number");
    expect(errorsOf(broken).sort()).toEqual(["App.vue:2 TS2554", "App.vue:8 TS2554"]);
    await w.ok("undo", {});
    const retyped = await w.swap("ItemRow.vue", "itemCount: number", "itemCount: string");
    expect(errorsOf(retyped)).toEqual(["App.vue:2 TS2322", "App.vue:3 TS2322"]);
    await w.ok("undo", {});
    expect(errorsOf(await w.swap("App.vue", '"first"', '"frist"'))).toEqual([expect.stringMatching(/^App.vue:3 /)]);
    expect((await w.swap("App.vue", '"frist"', '"first"')).data).toMatchObject({
      check: "passed",
      check_level: "types",
    });
  });

  it("finds and renames a function, a prop and a component's local name", async () => {
    const w = app();
    const found = await w.ok("code_symbols", { action: "references", path: "cart.ts", symbol: "total" });
    expect(linesOf(found)).toEqual(["App.vue:2", "App.vue:6", "App.vue:8", "cart.ts:1"]);
    expect(found.data.exact).toBe(true);
    const replies = [
      await rename(w, "cart.ts", "total", "sum"),
      await rename(w, "ItemRow.vue", "itemCount", "rowSize"),
      await rename(w, "App.vue", "first", "head"),
      await rename(w, "App.vue", "ItemRow", "CartLine"),
    ];
    expect(replies.map(({ data }) => data.check)).toEqual(Array(4).fill("passed"));
    expect(w.read("App.vue")).toBe(`<template>
  <CartLine :row-size="sum(1)" :total="sum"></CartLine>
  <cart-line :rowSize="head" />
</template>
<script setup lang="ts">
import { sum } from "./cart";
import CartLine from "./ItemRow.vue";
const head = sum(2); // total of the cart
</script>
`);
    expect(w.read("ItemRow.vue")).toContain("{{ rowSize }}");
    await w.fails("conflict", "ast_edit", { action: "rename", path: "cart.ts", symbol: "sum", new_name: "head" });
  });

  it("keeps imports right when a script or a component moves", async () => {
    const w = app();
    await w.ok("ast_edit", { action: "move_file", path: "cart.ts", destination: "lib/cart.ts" });
    const moved = await w.ok("ast_edit", { action: "move_file", path: "ItemRow.vue", destination: "ui/" });
    expect(w.read("App.vue")).toContain('from "./lib/cart";\nimport ItemRow from "./ui/ItemRow.vue";');
    expect(moved.data.check).toBe("passed");
  });
});

describe.skipIf(!INSTALLED)("Svelte", () => {
  const app = () => install(checked({ "tsconfig.json": CONFIG, ...SVELTE }), "svelte");

  it("finds broken callers in scripts and markup, and passes a sound new component", async () => {
    const w = app();
    const broken = await w.swap("cart.ts", "n: number", "n: number, tax: number");
    expect(errorsOf(broken)).toEqual(["App.svelte:4 TS2554", "App.svelte:6 TS2554"]);
    await w.ok("undo", {});
    const required = await w.swap("Row.svelte", "count: number;", "count: number; label: string;");
    expect(errorsOf(required)).toEqual([expect.stringMatching(/^App.svelte:6 /)]);
    const legacy = `<script lang="ts">\nexport let n: number;\n$: twice = n * 2;\n</script>\n<button on:click={() => n++}>{twice}</button>`;
    expect((await w.put("Old.svelte", legacy)).data.check).toBe("passed");
  });

  it("renames through shorthand attributes and stores", async () => {
    const w = app();
    expect((await rename(w, "cart.ts", "total", "sum")).data.check).toBe("passed");
    expect((await rename(w, "cart.ts", "size", "length")).data.check).toBe("passed");
    expect((await rename(w, "App.svelte", "Row", "Line")).data.check).toBe("passed");
    expect(w.read("App.svelte")).toContain("<Line count={sum($length) + first} total={sum}></Line>");
  });
});

describe("with no framework installed", () => {
  it.each([
    ["App.vue", VUE, "const first = ", "const first = = ", 8],
    ["App.vue", VUE, "</ItemRow>", "", 2],
    ["App.vue", VUE, "total(1)", "total(1", 2],
    ["App.svelte", SVELTE, "const first = ", "const first = = ", 4],
    ["App.svelte", SVELTE, "</Row>", "{#if}</Row>", 6],
  ])("finds a syntax error in %s, with CRLF and a BOM (%#)", async (path, files, from, to, line) => {
    const w = checked({ "tsconfig.json": CONFIG, ...files, [path]: `\uFEFF${files[path].replaceAll("\n", "\r\n")}` });
    const { data } = await w.ok("file_edit", { path, old_string: from, new_string: to });
    expect(data).toMatchObject({
      check: "failed",
      diagnostics: expect.arrayContaining([expect.objectContaining({ path, line })]),
    });
  });

  it("still outlines components, follows their calls, and passes sound new ones", async () => {
    const w = checked({ ...VUE, "Plain.svelte": '<script>\nimport { total } from "./cart";\n</script>\n{total(1)}' });
    expect((await w.ok("code_symbols", { action: "outline", path: "App.vue" })).text).toContain("first");
    const found = await w.ok("code_symbols", { action: "references", path: "cart.ts", symbol: "total" });
    expect(linesOf(found)).toEqual(expect.arrayContaining(["App.vue:2", "Plain.svelte:4"]));
    expect((await w.put("New.vue", VUE["ItemRow.vue"])).data.check).toBe("passed");
    expect((await w.put("New.svelte", SVELTE["Row.svelte"])).data.check).toBe("passed");
    expect(errorsOf(await w.swap("cart.ts", "n: number", "n: number, tax: number"))).toContain("App.vue:8 TS2554");
  });

  it("claims no pass and no exact list where an Astro file may use what changed", async () => {
    const w = checked({ "cart.ts": CART, "page.astro": '---\nimport { total } from "./cart";\ntotal(1);\n---\n' });
    const found = await w.ok("code_symbols", { action: "references", path: "cart.ts", symbol: "total" });
    expect([found.data.exact, linesOf(found)]).toEqual([false, ["cart.ts:1", "page.astro:2", "page.astro:3"]]);
    const { data } = await w.swap("cart.ts", "n: number", "n: number, tax: number");
    expect(data).toMatchObject({ check: "incomplete", check_note: expect.stringContaining("page.astro") });
  });
});
