// What the journal stores for many small edits of a large file, and what a listing of a full one costs.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { createRegistry } from "../../dist/index.js";
import { bytesIn } from "../../packages/core/test/changes/support.mjs";
import { scratch } from "../lib/material.mjs";
import { race } from "../lib/measure.mjs";

const MB = 2 ** 20;
const EDITS = 1000;
const LINES = 114_000;

function open() {
  const [root, home] = [scratch(), scratch()];
  const registry = createRegistry({ roots: [root], home, check: "off" });
  const call = async (name, args) => {
    const result = await registry.call(name, args);
    if (!result.success) throw new Error(result.text);
  };
  return { root, home, registry, call };
}

async function size() {
  const { root, home, registry, call } = open();
  const text = Array.from({ length: LINES }, (_, n) => `export const value${n} = compute(${n}, "a");\n`).join("");
  writeFileSync(path.join(root, "a.txt"), text);
  for (let n = 0; n < EDITS; n++) {
    const old_string = `value${(n * 7919) % LINES} = `;
    await call("file_edit", { path: "a.txt", old_string, new_string: `${old_string}1 + ` });
  }
  await registry.close();
  const ours = bytesIn(path.join(home, "journal")) / MB;
  const job = `journal after 1,000 one-line edits all over a file of ${(text.length / MB).toFixed(1)} MB`;
  return { job, unit: "MB", ours, target: "under 100", met: ours < 100 };
}

async function listing() {
  const [few, many] = [open(), open()];
  for (let n = 0; n < 20; n++) await few.call("file_write", { path: "a", content: `${n}` });
  for (let n = 0; n < 9900; n++) await many.call("file_write", { path: "a", content: `${n}` });
  const times = await race({ few: () => few.call("file_history"), many: () => many.call("file_history") });
  await Promise.all([few.registry.close(), many.registry.close()]);
  return { job: "list the newest 20 of 9,900 changes", unit: "ms", ours: times.many, floor: { "of 20": times.few } };
}

export default async function journal() {
  return [await size(), await listing()];
}
