// The longest time for which a large change or command keeps the event loop, and so every other session, waiting.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createRegistry } from "../../dist/index.js";
import { scratch } from "../lib/material.mjs";

const TARGET_MS = 100;
const SCHEDULER = "/proc/thread-self/schedstat";

/** Milliseconds, less those that this thread spent waiting for a core, where Linux tells: a busy machine is no stall. */
const clock = () =>
  performance.now() - (existsSync(SCHEDULER) ? readFileSync(SCHEDULER, "utf8").split(" ")[1] / 1e6 : 0);

async function longestStall(work) {
  let [longest, last] = [0, clock()];
  const tick = () => {
    const now = clock();
    [longest, last] = [Math.max(longest, now - last), now];
  };
  const timer = setInterval(tick, 2);
  const result = await work().finally(() => clearInterval(timer));
  tick();
  if (!result.success) throw new Error(result.text);
  return longest;
}

const lines = (amount, line) => Array.from({ length: amount }, (_, n) => `${line(n)}\n`).join("");

export default async function stall() {
  const root = scratch();
  mkdirSync(path.join(root, "src"));
  const indented = lines(400, (n) => `\tconst value${n} = compute(${n});`);
  for (let n = 0; n < 400; n++) writeFileSync(path.join(root, `src/${n}.txt`), indented);
  const registry = createRegistry({ roots: [root], mode: "full", check: "off" });
  const rows = [];
  async function measure(job, tool, args = {}) {
    const ours = await longestStall(() => registry.call(tool, args));
    rows.push({ job: `longest stall: ${job}`, unit: "ms", ours, target: `${TARGET_MS} ms`, met: ours < TARGET_MS });
  }
  const replace = (path, search_string, replace_string, regex) => ({ path, search_string, replace_string, regex });
  const big = (word) => ({ path: "big.txt", content: lines(800_000, (n) => `${word} ${n}`) });
  try {
    await registry.call("file_write", { path: "warm-up.txt", content: "a\n" });
    await measure("tabs to spaces in 400 files of 400 lines", "search_and_replace", replace("src", "\t", "  "));
    await measure("undoing that", "undo");
    await measure("the same by regex", "search_and_replace", replace("src", "^\\t", "  ", true));
    await measure("moving those files", "file_move", { path: "src", destination: "lib" });
    await measure("deleting them", "file_delete", { path: "lib", recursive: true });
    await measure("file_write of 800,000 lines", "file_write", big("old"));
    await measure("overwriting each of them", "file_write", big("new"));
    appendFileSync(path.join(root, "big.txt"), "later\n");
    await measure("undoing that around a later edit", "undo");
    await measure("80,000 replacements in that file", "search_and_replace", replace("big.txt", "0\n", "0;\n"));
    const heredoc = `cat > heredoc.txt <<'END'\n${lines(45_000, () => "some line of text here")}END`;
    await measure("a command with a here-document of 1 MB", "shell_exec", { command: heredoc });
    await measure("a script of 19,000 commands", "shell_exec", { command: lines(19_000, (n) => `echo ${n}`) });
    return rows;
  } finally {
    await registry.close();
  }
}
