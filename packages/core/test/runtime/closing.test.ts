import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { PROJECT, scratch } from "../../../../test/support/workspace";

// The workers start on the read, and are loading, working or idle by the time of the close.
it.each([0, 20, 100, 400, 2500])("returns from close %i ms after a read, and lets the host go on", async (wait) => {
  const root = scratch({ "a.ts": "export const a = 1;\n", "tsconfig.json": "{}" });
  const script = `
    import { createRegistry } from "devtools-kit";
    const registry = createRegistry({ roots: [${JSON.stringify(root)}] });
    await registry.call("file_read", { path: "a.ts" });
    await new Promise((resolve) => setTimeout(resolve, ${wait}));
    await registry.close();
    console.log("closed");`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], {
    cwd: PROJECT,
  });
  expect(stdout).toBe("closed\n");
});
