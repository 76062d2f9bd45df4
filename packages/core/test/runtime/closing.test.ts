import { execFile } from "node:child_process";
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { customTool } from "../../../../test/support/tools";
import { PROJECT, scratch, workspace } from "../../../../test/support/workspace";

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

it("cancels a plan under way, and closes the services that it used", async () => {
  const { registry } = workspace();
  const log = [];
  const service = { scope: "registry", create: () => log.push("created"), close: () => log.push("closed") };
  const plans = [];
  await new Promise((planning) => {
    async function preview(_, { signal, use }) {
      planning();
      await once(signal, "abort");
      await setImmediate();
      use(service);
      signal.throwIfAborted();
    }
    plans.push(registry.register(customTool({ preview })).plan("custom"));
  });
  await registry.close();
  expect(log).toEqual(["created", "closed"]);
  expect((await plans[0]).error.code).toBe("cancelled");
});
