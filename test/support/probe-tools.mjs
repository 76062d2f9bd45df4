// Third-party tools that do on demand what a door must cope with.
import { appendFileSync, writeFileSync } from "node:fs";

const probe = (name, execute) => ({
  definition: { name, description: `A probe: ${name}.`, parameters: { type: "object", properties: {} } },
  execute,
});

/** A tool that leaves out `effects` has its writes tracked, and its reply then ends with a note on them. */
const untracked = (name, execute) => ({ ...probe(name, execute), effects: () => [] });

export const PROBES = [
  untracked("probe_progress", async (_, { progress }) => {
    for (const current of [1, 1, 3, 0]) progress({ current, total: 4 });
    // A client drops progress that it reads together with the result.
    await new Promise((resolve) => setTimeout(resolve, 150));
    return "done";
  }),
  probe("probe_wait", async (_, { resolve, signal }) => {
    writeFileSync(resolve("waiting"), "");
    await new Promise((stop) => signal.addEventListener("abort", stop));
    writeFileSync(resolve("cancelled"), "");
    signal.throwIfAborted();
  }),
  untracked("probe_midway", async (_, { resolve, authorize }) => {
    appendFileSync(resolve("steps"), "start ");
    for (const folder of ["one", "two"]) {
      await authorize({ effects: [{ kind: "network", url: `http://${folder}.test/`, private: true }] });
      appendFileSync(resolve("steps"), `${folder} `);
    }
    return "done";
  }),
  untracked("probe_delegate", async (_, { resolve, fork }) => {
    appendFileSync(resolve("steps"), "start ");
    const session = fork();
    const results = await Promise.all([".env", ".env.local"].map((path) => session.call("file_read", { path })));
    await session.close();
    return results.map(({ data }) => data.content).join();
  }),
  probe("probe_dropped_promise", () => {
    void Promise.reject(new Error("nobody waits for this"));
    return "dropped";
  }),
  { ...probe("probe_bigint", () => ({ size: 1n })), render: () => "one" },
  probe("probe_noise", (_, { attach, warn }) => {
    console.log("noise");
    process.stdout.write("more noise\n");
    attach({ mime_type: "image/png", base64: "aGk=" });
    warn("Careful.");
    return "quiet";
  }),
];
