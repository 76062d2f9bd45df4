// How the cost of a change all through a file, with its journal and its diff, grows with the file.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { scratch } from "../lib/material.mjs";
import { race } from "../lib/measure.mjs";
import { devtools } from "../lib/servers.mjs";

const lines = (amount) =>
  Array.from({ length: amount }, (_, n) => `export const value${n} = compute(${n}, "a");\n`).join("");

export default async function write() {
  const root = scratch();
  const sizes = { "small.txt": 21_000, "large.txt": 210_000 };
  for (const [name, amount] of Object.entries(sizes)) writeFileSync(path.join(root, name), lines(amount));
  const ours = await devtools(root, "--check", "off");
  try {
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
        job: "replace on every tenth line of 10 MB",
        unit: "ms",
        ours: replace.large,
        floor: { "at 1 MB": replace.small },
      },
    ];
  } finally {
    await ours.close();
  }
}
