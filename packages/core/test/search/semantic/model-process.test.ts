import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { connect, eventually } from "../../../../../test/support/doors.js";
import { scratch } from "../../../../../test/support/workspace.js";
import { staticModel } from "./static-model.js";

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

describe.skipIf(process.platform !== "linux")("the model's process", () => {
  it("ends with the server, even one that is killed", async () => {
    const { server, model } = await searching();
    process.kill(server, "SIGKILL");
    await eventually(() => expect(runsModel(model)).toBe(false));
  });

  it("is started again after it dies", async () => {
    const { search, model } = await searching();
    process.kill(model, "SIGKILL");
    await eventually(async () =>
      expect(await search("cat")).toMatchObject({ mode: "hybrid", results: [{ path: "a.js" }] }),
    );
  });
});
