import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { PROJECT } from "../support/workspace";

const { dependencies } = JSON.parse(readFileSync(path.join(PROJECT, "package.json"), "utf8"));

it.each(["core/src/index", "mcp/src/index", "http/src/index", "http/src/client", "cli/src/index"])(
  "the types of %s refer to no library that is only bundled",
  (entry) => {
    const files = new Set([path.join(PROJECT, "dist/types", `${entry}.d.ts`)]);
    const libraries = new Set();
    for (const file of files) {
      for (const [, target] of readFileSync(file, "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)) {
        if (target.startsWith(".")) files.add(path.join(path.dirname(file), target.replace(/\.js$/, ".d.ts")));
        else if (!target.startsWith("node:")) libraries.add(/^(@[^/]+\/)?[^/]+/.exec(target)[0]);
      }
    }
    expect(Object.keys(dependencies)).toEqual(expect.arrayContaining([...libraries]));
    expect(libraries).toContain("zod");
  },
);
