import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/isolate.ts"],
    // Tests mostly wait for other processes, so no core is held back.
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Tests call the built product as Node loads it, not as Vite would rewrite it.
    server: {
      deps: { external: [new RegExp(`^${fileURLToPath(new URL("dist", import.meta.url)).replace(/\W/g, "\\$&")}`)] },
    },
    reporters: process.env.TEST_REPORT ? ["default", ["json", { outputFile: process.env.TEST_REPORT }]] : ["default"],
  },
});
