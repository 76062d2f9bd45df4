import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const dist = fileURLToPath(new URL("dist", import.meta.url));

export default defineConfig({
  resolve: {
    // A package's own tests cannot reach the root package by its name.
    alias: [
      { find: /^devtools-kit$/, replacement: `${dist}/index.js` },
      { find: /^devtools-kit\/(\w+)$/, replacement: `${dist}/$1.js` },
    ],
  },
  test: {
    include: ["test/**/*.test.ts", "packages/*/test/**/*.test.ts"],
    setupFiles: ["test/support/isolate.ts"],
    // Tests mostly wait for other processes, so no core is held back.
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Tests call the built product as Node loads it, not as Vite would rewrite it.
    server: {
      deps: { external: [new RegExp(`^${dist.replace(/\W/g, "\\$&")}`)] },
    },
    reporters: process.env.TEST_REPORT ? ["default", ["json", { outputFile: process.env.TEST_REPORT }]] : ["default"],
  },
});
