import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { connect, eventually } from "../../../../../test/support/doors.js";
import { notLinux } from "../../../../../test/support/systems.js";
import { PROJECT, scratch } from "../../../../../test/support/workspace.js";
import { staticModel } from "./static-model.js";
import { manyFiles } from "./support.js";

function read(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

/** One that has ended has no command line, even while nobody has collected it. */
const runsModel = (pid) => read(pid, "cmdline").includes("embed.worker");
const modelsOf = (parent) =>
  readdirSync("/proc").filter((pid) => runsModel(pid) && read(pid, "status").includes(`PPid:\t${parent}\n`));

async function searching() {
  const root = scratch({ "a.js": "// kitten", "b.js": "// lorry" });
  vi.stubEnv("DEVTOOLS_EMBEDDING_MODEL", scratch(staticModel()));
  onTestFinished(() => void vi.unstubAllEnvs());
  const { call, transport } = await connect("stdio", "2025-11-25", ["--root", root, "--structured"]);
  const search = async (query) => (await call("codebase_search", { query })).structuredContent;
  expect((await search("truck")).mode).toBe("hybrid");
  const models = modelsOf(transport.pid).map(Number);
  expect(models).toHaveLength(1);
  return { search, server: transport.pid, model: models[0] };
}

describe.skipIf(notLinux)("the model's process", () => {
  it("ends with the server, even one that is killed", async () => {
    const { server, model } = await searching();
    process.kill(server, "SIGKILL");
    await eventually(() => expect(runsModel(model)).toBe(false));
  });

  // Few files are embedded by the search itself, and many in the background.
  it.each([2, 60])(
    "ends, with the index thread, whenever a program closes: %i files",
    async (files) => {
      const options = { roots: [scratch(manyFiles(files))], embedding_model: scratch(staticModel()) };
      const script = `import { readFileSync } from "node:fs";
      import { setTimeout } from "node:timers/promises";
      import { createRegistry } from "devtools-kit";
      for (const moment of [0, 20, 80, 200, 400, "indexed", "answered", "idle"]) {
        const home = ${JSON.stringify(scratch())} + "/" + moment;
        const registry = createRegistry({ ...${JSON.stringify(options)}, home });
        let onProgress;
        const indexed = new Promise((resolve) => (onProgress = resolve));
        const search = registry.call("codebase_search", { query: "truck" }, { onProgress });
        if (typeof moment === "number") await setTimeout(moment);
        else await (moment === "indexed" ? indexed : search);
        if (moment === "idle") await setTimeout(300);
        await registry.close();
        await search;
      }
      const children = readFileSync("/proc/self/task/" + process.pid + "/children", "utf8").match(/\\d+/g) ?? [];
      console.log(children.filter((pid) => readFileSync("/proc/" + pid + "/cmdline").includes("embed.worker")));`;
      const run = promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { cwd: PROJECT });
      expect((await run).stdout).toBe("[]\n");
    },
    120_000,
  );

  it("is started again after it dies", async () => {
    const { search, model } = await searching();
    process.kill(model, "SIGKILL");
    await eventually(async () =>
      expect(await search("cat")).toMatchObject({ mode: "hybrid", results: [{ path: "a.js" }] }),
    );
  });
});
