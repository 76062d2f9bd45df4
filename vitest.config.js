import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const dist = fileURLToPath(new URL("dist", import.meta.url)).replaceAll("\\", "/");
// A folder in which CI collects a report from each package.
const reports = process.env.TEST_REPORTS;

// The other tests are written for a POSIX shell and its programs, and have not been ported.
const PORTED_TO_WINDOWS = [
  "test/platform/windows.test.ts",
  "packages/core/test/{files,search/text,changes}/**/*.test.ts",
  "packages/core/test/code/{check-syntax,check-types,refactor,symbols}.test.ts",
  "packages/core/test/code/lsp/python.test.ts",
  "packages/{mcp,http}/test/*.test.ts",
];
const onWindows = process.platform === "win32";

export default defineConfig({
  resolve: {
    // A package's own tests cannot reach the root package by its name.
    alias: [
      { find: /^devtools-kit$/, replacement: `${dist}/index.js` },
      { find: /^devtools-kit\/(\w+)$/, replacement: `${dist}/$1.js` },
    ],
  },
  test: {
    include: onWindows ? PORTED_TO_WINDOWS : ["test/**/*.test.ts", "packages/*/test/**/*.test.ts"],
    passWithNoTests: onWindows,
    setupFiles: ["test/support/isolate.ts"],
    // Tests mostly wait for other processes, so no core is held back.
    maxWorkers: availableParallelism(),
    testTimeout: onWindows ? 240_000 : 60_000,
    hookTimeout: 120_000,
    // Tests call the built product as Node loads it, not as Vite would rewrite it.
    server: {
      deps: { external: [new RegExp(`^${dist.replace(/\W/g, "\\$&")}`)] },
    },
    reporters: reports ? ["default", ["json", { outputFile: `${reports}/${process.pid}.json` }]] : ["default"],
  },
});
