// Shared by these tests and by bench/suites/crash.mjs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { isDeepStrictEqual } from "node:util";

const LIBRARY = new URL("../../../../dist/index.js", import.meta.url).href;

/** All that is in a folder: each path's mode, and its bytes or target. */
export function snapshot(folder, prefix = "") {
  return Object.fromEntries(
    readdirSync(folder).flatMap((name) => {
      const file = path.join(folder, name);
      const stats = lstatSync(file);
      if (stats.isSymbolicLink()) return [[prefix + name, `-> ${readlinkSync(file)}`]];
      const own = [prefix + name, `${stats.mode.toString(8)} ${stats.isFile() ? readFileSync(file, "latin1") : ""}`];
      return stats.isFile() ? [own] : [own, ...Object.entries(snapshot(file, `${prefix + name}/`))];
    }),
  );
}

/** Runs `body` in a new process, where `registry` is open with `options`. `shell` is run first, to set limits. */
export function inProcess(options, body, shell = "") {
  const script = `import { createRegistry } from ${JSON.stringify(LIBRARY)};
    const registry = createRegistry(${JSON.stringify({ mode: "full", check: "off", ...options })});
    ${body}
    await registry.close();`;
  const node = [process.execPath, "--input-type=module", "-e", script];
  const [program, ...args] = shell ? ["sh", "-c", `${shell}; exec "$@"`, "sh", ...node] : node;
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  return { child, ended: once(child, "close").then(() => output) };
}

/** Fills `root`, and gives a patch of 50 files: edits, and some creations, deletions and renames. */
function fiftyFiles(root) {
  mkdirSync(path.join(root, "src"));
  const parts = Array.from({ length: 50 }, (_, n) => {
    if (n % 10 === 0) return `*** Add File: new/${n}/f.txt\n+new ${n}`;
    writeFileSync(path.join(root, `src/${n}.txt`), `old ${n}\n${"filler\n".repeat(500)}`);
    if (n % 10 === 1) return `*** Delete File: src/${n}.txt`;
    const move = n % 10 === 2 ? `*** Move to: moved/${n}.txt\n` : "";
    return `*** Update File: src/${n}.txt\n${move}@@\n-old ${n}\n+new ${n}`;
  });
  return `*** Begin Patch\n${parts.join("\n")}\n*** End Patch\n`;
}

/**
 * Kills a process at a random moment while it applies a patch and undoes or restores it, again and again. Says whether
 * the files were `mixed` then, and whether they were `whole` (all old or all new, and nothing else) after `nextCall`.
 */
export async function crashOnce({ root, home, nextCall }) {
  const patch = fiftyFiles(root);
  const old = snapshot(root);
  const { child, ended } = inProcess(
    { roots: [root], home },
    `const { snapshot } = await import(${JSON.stringify(import.meta.url)});
    const apply = async () => {
      const result = await registry.call("apply_patch", { patch: ${JSON.stringify(patch)} });
      if (!result.success) throw new Error(result.text);
    };
    await registry.call("checkpoint", { action: "create" });
    await apply();
    await new Promise((done) => process.stdout.write(JSON.stringify(snapshot(${JSON.stringify(root)})) + "\\n", done));
    for (;;) {
      await registry.call(...(Math.random() < 0.5 ? ["undo"] : ["checkpoint", { action: "restore" }]));
      await apply();
    }`,
  );
  const [line] = await Promise.race([once(createInterface({ input: child.stdout }), "line"), ended.then(() => [])]);
  if (!line) throw new Error("The patch failed.");
  // Planning takes most of the time, so the random wait starts when a write does.
  const pending = path.join(home, "journal/pending");
  const nap = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  nap(Math.random() * 100);
  for (const giveUp = Date.now() + 10_000; !existsSync(pending) && Date.now() < giveUp; ) nap(0.1);
  nap(Math.random() * 8);
  child.kill("SIGKILL");
  await ended;
  const isWhole = () => [old, JSON.parse(line)].some((state) => isDeepStrictEqual(snapshot(root), state));
  const mixed = !isWhole();
  const result = await nextCall();
  return { mixed, whole: isWhole(), result };
}

/** The size of all the files in a folder. */
export const bytesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => lstatSync(path.join(folder, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
