// An edit against server-filesystem's, and how a tolerant edit and a miss grow from 1 MB to 10 MB.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { scratch } from "../lib/material.mjs";
import { race } from "../lib/measure.mjs";
import { devtools, serverFilesystem } from "../lib/servers.mjs";

const MAX_GROWTH = 12;

const code = (lines) =>
  Array.from({ length: lines }, (_, n) => `  const value${n} = compute(${n}, "item");\n`).join("");
const repeated = (lines) => "  a();\n".repeat(lines);

/** Each gives the text above the edited lines, and what a model quotes of it. */
const SHAPES = {
  code: (bytes) => [code(Math.floor(bytes / 48)), ""],
  "one line repeated, a tenth of it quoted": (bytes) => [repeated(bytes / 7), "a();\n".repeat(bytes / 70)],
};

async function againstPeer(root, ours) {
  const peer = await serverFilesystem(root);
  const [a, b] = ["ours.ts", "peer.ts"].map((name) => path.join(root, name));
  for (const file of [a, b]) writeFileSync(file, `${code(500)}let round = 0;\n${code(499)}`);
  const line = (round) => `let round = ${round};`;
  const times = await race(
    {
      ours: (n) => ours.call("file_edit", { path: a, old_string: line(n), new_string: line(n + 1) }),
      peer: (n) => peer.call("edit_file", { path: b, edits: [{ oldText: line(n), newText: line(n + 1) }] }),
    },
    { rounds: 201, warmUp: 20 },
  );
  await peer.close();
  const peers = { "server-filesystem": times.peer };
  return {
    job: "edit a 1,000-line file over MCP, journal included",
    unit: "ms",
    ours: times.ours,
    peers,
    target: "peer + 10 ms",
    met: times.ours <= times.peer + 10,
  };
}

async function growth(root, ours, name, shape) {
  const contenders = {};
  for (const megabytes of [1, 10]) {
    const file = path.join(root, `${name.length}-${megabytes}.ts`);
    const [above, quoted] = shape(megabytes * 980_000);
    writeFileSync(file, `${above}  let round = 0;\n  finish();\n`);
    const lines = (round) => `${quoted}let round = ${round};\nfinish();`;
    const edit = (from, to, how) =>
      ours.call("file_edit", { path: file, old_string: lines(from), new_string: lines(to) }, how);
    contenders[`a tolerant edit ${megabytes}`] = (n) => edit(n, n + 1);
    contenders[`a miss ${megabytes}`] = () => edit(-1, -2, { mayFail: true });
  }
  const times = await race(contenders, { rounds: 3, warmUp: 0 });
  return ["a tolerant edit", "a miss"].map((job) => ({
    job: `${job} in 10 MB (${name})`,
    unit: "ms",
    ours: times[`${job} 10`],
    floor: { "1 MB": times[`${job} 1`] },
    target: `≤ ${MAX_GROWTH}×`,
    met: times[`${job} 10`] <= MAX_GROWTH * times[`${job} 1`],
  }));
}

export default async function () {
  const root = scratch();
  const ours = await devtools(root, "--check", "off");
  try {
    const rows = [await againstPeer(root, ours)];
    for (const [name, shape] of Object.entries(SHAPES)) rows.push(...(await growth(root, ours, name, shape)));
    return rows;
  } finally {
    await ours.close();
  }
}
