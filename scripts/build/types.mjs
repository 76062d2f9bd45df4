// A package's `build`: writes its declarations to dist/types. It runs in the package's folder.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesIn } from "./files.mjs";

const ALL_TYPES = "../../dist/types";
const outDir = path.join(ALL_TYPES, path.basename(process.cwd()));
rmSync(outDir, { recursive: true, force: true });

// Type errors are for `typecheck` to report. They must not keep the product from starting.
const tsc = ["../../node_modules/typescript/bin/tsc", "--noCheck", "--emitDeclarationOnly"];
const { status } = spawnSync(process.execPath, [...tsc, "--rootDir", ".", "--outDir", outDir], { stdio: "inherit" });
if (status !== 0) process.exit(1);

// An installed package has no workspace, so its names become relative paths.
for (const file of filesIn(outDir, ".d.ts")) {
  const relative = (_, name, entry = "index") => {
    const target = path.relative(path.dirname(file), `${ALL_TYPES}/${name}/src/${entry}.js`);
    return JSON.stringify(target.replaceAll(path.sep, "/"));
  };
  writeFileSync(file, readFileSync(file, "utf8").replace(/"@devtools-kit\/(\w+)(?:\/(\w+))?"/g, relative));
}
