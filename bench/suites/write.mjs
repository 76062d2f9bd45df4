// What the lock, the journal and the diff cost.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { scratch } from "../lib/material.mjs";
import { race } from "../lib/measure.mjs";
import { devtools, serverFilesystem } from "../lib/servers.mjs";

const lines = (amount) =>
  Array.from({ length: amount }, (_, n) => `export const value${n} = compute(${n}, "a");\n`).join("");

export default async function write() {
  const root = scratch();
  const at = (name) => path.join(root, name);
  const sizes = { "ours.ts": 1000, "theirs.ts": 1000, "small.txt": 21_000, "large.txt": 210_000 };
  for (const [name, amount] of Object.entries(sizes)) writeFileSync(at(name), lines(amount));
  const [ours, theirs] = [await devtools(root, "--check", "off"), await serverFilesystem(root)];
  try {
    const edit = await race(
      {
        ours: (n) =>
          ours.call("file_edit", { path: "ours.ts", old_string: `compute(${400 + n},`, new_string: `update(${n},` }),
        theirs: (n) =>
          theirs.call("edit_file", {
            path: at("theirs.ts"),
            edits: [{ oldText: `compute(${400 + n},`, newText: `update(${n},` }],
          }),
      },
      { rounds: 201, warmUp: 20 },
    );
    const throughout = (name) => (n) => {
      const [search_string, replace_string] = n % 2 ? ["0 =  ", "0 = "] : ["0 = ", "0 =  "];
      return ours.call("search_and_replace", { path: name, search_string, replace_string });
    };
    const replace = await race(
      { small: throughout("small.txt"), large: throughout("large.txt") },
      { rounds: 5, warmUp: 1 },
    );
    return [
      {
        job: "edit a 1,000-line file over MCP, journal included",
        unit: "ms",
        ours: edit.ours,
        peers: { "server-filesystem": edit.theirs },
        target: "≤ 1×",
        met: edit.ours <= edit.theirs,
      },
      {
        job: "replace on every tenth line of 10 MB",
        unit: "ms",
        ours: replace.large,
        floor: { "at 1 MB": replace.small },
      },
    ];
  } finally {
    await Promise.all([ours.close(), theirs.close()]);
  }
}
