// What it costs to reach the tools from another process: by `devtools --session`, and by `connect` on loopback.
// The click row needs ty on the PATH.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { createRegistry } from "devtools-kit";
import { connect } from "devtools-kit/client";
import { checkout, PROJECTS } from "../languages/projects.mjs";
import { copyOf, scratch, unpacked } from "../lib/material.mjs";
import { race } from "../lib/measure.mjs";
import { BIN, devtools } from "../lib/servers.mjs";

const SESSION_ALLOWANCE_MS = 75;
const REMOTE_ALLOWANCE_MS = 5;
const PATIENT = ["--check-timeout", "300000"];

const node = (args, cwd) => promisify(execFile)(process.execPath, args, { cwd });

/** Each edit changes a function's body, and is timed only if its types were checked. */
async function editRow(name, copy, file, line, edited) {
  const [forCli, forMcp] = [copy(), copy()];
  const server = await devtools(forMcp, ...PATIENT);
  const edit = (round) => ({ path: file, old_string: line, new_string: edited(round) });
  const checked = (reply) => {
    if (!reply.includes("Check passed")) throw new Error(reply);
  };
  const inSession = (args) => [BIN, "call", "file_edit", JSON.stringify(args), "--session", "bench", ...PATIENT];
  try {
    const { ours, mcp, start } = await race({
      ours: async (round) => checked((await node(inSession(edit(round)), forCli)).stdout),
      mcp: async (round) => checked(await server.call("file_edit", edit(round))),
      start: () => node(["-e", "0"]),
    });
    return {
      job: `${name}: an edit with its type check, by --session`,
      unit: "ms",
      ours,
      floor: { "Node's start + warm over MCP": start + mcp },
      target: `≤ + ${SESSION_ALLOWANCE_MS} ms`,
      met: ours <= start + mcp + SESSION_ALLOWANCE_MS,
    };
  } finally {
    await Promise.all([server.close(), node([BIN, "sessions", "--stop"], forCli)]);
  }
}

async function served(root, token) {
  const env = { ...process.env, DEVTOOLS_TOKEN: token };
  const child = spawn(process.execPath, [BIN, "serve", "--port", "0", "--root", root], { env });
  const url = await new Promise((resolve, reject) => {
    child.on("exit", () => reject(new Error("the server exited")));
    child.stderr.on("data", (chunk) => /Listening/.test(chunk) && resolve(/http:[\d/.:]+/.exec(chunk)[0]));
  });
  return { url, close: () => child.kill() && once(child, "exit") };
}

async function remoteRows() {
  const root = scratch();
  writeFileSync(path.join(root, "a.txt"), "A line of a small file.\n".repeat(100));
  const token = crypto.randomUUID();
  const server = await served(root, token);
  const local = createRegistry({ roots: [root] });
  const [remote, listening] = [await connect(server.url, { token }), await connect(server.url, { token })];
  listening.on("event", () => {});
  const read = (session) => async () => {
    const { success, text } = await session.call("file_read", { path: "a.txt" });
    if (!success) throw new Error(text);
  };
  const contenders = { local: read(local), remote: read(remote), listening: read(listening) };
  const times = await race(contenders, { rounds: 501, warmUp: 50 });
  await Promise.all([local.close(), remote.close(), listening.close()]);
  await server.close();
  const row = (job, ours) => ({
    job,
    unit: "ms",
    ours,
    floor: { "in this process": times.local },
    target: `≤ + ${REMOTE_ALLOWANCE_MS} ms`,
    met: ours <= times.local + REMOTE_ALLOWANCE_MS,
  });
  return [row("a remote read on loopback", times.remote), row("the same, with a listener for events", times.listening)];
}

export default async function () {
  const typescript = "const index = arr.indexOf(item);";
  const python = "self.current_indent += self.indent_increment";
  const rxjs = () => copyOf(unpacked("rxjs@7.8.1"));
  const click = () => checkout(PROJECTS.python[0]).root;
  return [
    await editRow(
      "rxjs",
      rxjs,
      "src/internal/util/arrRemove.ts",
      typescript,
      (round) => `void ${round}; ${typescript}`,
    ),
    await editRow("click", click, "src/click/formatting.py", python, (round) => `str(${round}); ${python}`),
    ...(await remoteRows()),
  ];
}
