import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesIn } from "./files.mjs";

/** Writes the declarations, with relative paths in place of workspace names, which an installed package lacks. */
export function writeTypes() {
  // Type errors are for `npm test` to report. They must not keep the product from starting.
  spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "scripts/build/tsconfig.types.json"], {
    stdio: "ignore",
  });
  for (const file of filesIn("dist/types", ".d.ts")) {
    const relative = (_, name, entry = "index") => {
      const target = path.relative(path.dirname(file), `dist/types/${name}/src/${entry}.js`);
      return JSON.stringify(target.replaceAll(path.sep, "/"));
    };
    writeFileSync(file, readFileSync(file, "utf8").replace(/"@devtools-kit\/(\w+)(?:\/(\w+))?"/g, relative));
  }
}
