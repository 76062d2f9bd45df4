// Bundles the packages into dist/ and writes their types.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

// Installed for their types alone. Their code is bundled, since it starts much faster that way.
const FOR_TYPES = ["zod", "@modelcontextprotocol/server"];

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => path.join(folder, file));

const workers = filesIn("packages/core/src", ".worker.ts").map((file) => [path.basename(file, ".ts"), file]);

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    index: "packages/core/src/index.ts",
    mcp: "packages/mcp/src/index.ts",
    http: "packages/http/src/index.ts",
    cli: "packages/cli/src/index.ts",
    ...Object.fromEntries(workers),
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minifyWhitespace: true,
  minifySyntax: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  external: Object.keys(dependencies).filter((name) => !FOR_TYPES.includes(name)),
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  logLevel: "warning",
}).catch(() => process.exit(1));

// Type errors are for `npm test` to report. They must not keep the product from starting.
spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "scripts/tsconfig.types.json"], {
  stdio: "ignore",
});
for (const file of filesIn("dist/types", ".d.ts")) {
  const relative = (_, name, entry = "index") =>
    `"${path.relative(path.dirname(file), `dist/types/${name}/src/${entry}.js`).replaceAll(path.sep, "/")}"`;
  writeFileSync(file, readFileSync(file, "utf8").replace(/"@devtools-kit\/(\w+)(?:\/(\w+))?"/g, relative));
}
