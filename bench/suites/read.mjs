// file_read over MCP beside server-filesystem, and the memory that a huge file takes.
import { appendFileSync } from "node:fs";
import path from "node:path";
import { scratch, unpacked } from "../lib/material.mjs";
import { memoryOf, race } from "../lib/measure.mjs";
import { devtools, serverFilesystem } from "../lib/servers.mjs";

/** Each is read whole by both servers, so ours has its cap on replies lifted. */
const FILES = {
  "a 2 KB file": "src/internal/operators/map.ts",
  "a 20 KB file": "src/internal/Observable.ts",
  "a 260 KB file": "CHANGELOG.md",
};

async function besidePeer() {
  const root = unpacked("rxjs@7.8.1");
  const server = await devtools(root, "--max-output", "0", "--check", "off");
  const peer = await serverFilesystem(root);
  const rows = [];
  for (const [what, name] of Object.entries(FILES)) {
    const file = path.join(root, name);
    const contenders = {
      ours: () => server.call("file_read", { path: file, limit: 1e6 }),
      "server-filesystem": () => peer.call("read_text_file", { path: file }),
    };
    const { ours, ...peers } = await race(contenders, { rounds: 201, warmUp: 20 });
    const met = ours <= peers["server-filesystem"] + 10;
    rows.push({ job: `read ${what}`, unit: "ms", ours, peers, target: "peer + 10 ms", met });
  }
  await Promise.all([server.close(), peer.close()]);
  return rows;
}

async function hugeFile() {
  const root = scratch();
  const megabyte = `${"an entry of a long log ".repeat(5).slice(0, 99)}\n`.repeat(10_000);
  for (let written = 0; written < 500; written++) appendFileSync(path.join(root, "huge.log"), megabyte);
  const server = await devtools(root);
  const read = () => server.call("file_read", { path: "huge.log", offset: 4_000_000, limit: 100 });
  const { ms } = await race({ ms: read }, { rounds: 1, warmUp: 0 });
  const peak = memoryOf(server.pid, "VmHWM");
  await server.close();
  return [
    { job: "read 100 lines of a 500 MB file", unit: "ms", ours: ms },
    {
      job: "read 100 lines of a 500 MB file: peak memory",
      unit: "MB",
      ours: peak,
      target: "under 200 MB",
      met: peak < 200,
    },
  ];
}

export default async function read() {
  return [...(await besidePeer()), ...(await hugeFile())];
}
