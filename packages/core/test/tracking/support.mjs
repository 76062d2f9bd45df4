import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";

const BIN = fileURLToPath(new URL("../../../../bin/devtools.js", import.meta.url));

/** Every path below `root`, with its kind, mode and content. */
export function picture(root, { withGit = false } = {}, folder = "") {
  const entries = readdirSync(path.join(root, folder))
    .filter((name) => withGit || name !== ".git")
    .flatMap((base) => {
      const name = path.posix.join(folder, base);
      const file = path.join(root, name);
      const stats = lstatSync(file);
      const mode = (stats.mode & 0o7777).toString(8);
      if (stats.isSymbolicLink()) return [[name, `link to ${readlinkSync(file)}`]];
      if (stats.isDirectory()) return [[name, `folder ${mode}`], ...Object.entries(picture(root, { withGit }, name))];
      const bytes = readFileSync(file);
      const content = bytes.length < 200 ? bytes.toString("latin1") : createHash("sha1").update(bytes).digest("hex");
      return [[name, `${mode} ${content}`]];
    });
  return Object.fromEntries(entries);
}

export const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => lstatSync(path.join(folder, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);

/** Text of a size that a snapshot leaves with git, where a smaller file would simply be copied. */
export const large = (label, ending = "\n") => `${label} line${ending}`.repeat(10_000);

/**
 * Kills the CLI with SIGKILL while it takes the snapshot before a command, or journals after it. `whole` says that the
 * next command was tracked and undone, and that the killed one is in the journal with all its files or not at all.
 */
export async function killDuringTracking({ root, home, phase, createRegistry }) {
  const FILES = 60;
  for (let file = 0; file < FILES; file++) writeFileSync(path.join(root, `f${file}`), large(`file ${file}`));
  const start = picture(root);
  const stores = path.join(home, "snapshots");
  const isStoring = () => existsSync(stores) && readdirSync(stores).some((name) => name.endsWith("-journal"));
  const hasRun = () => lstatSync(path.join(root, "f9")).size > large("file 9").length;
  const command = "for f in f*; do echo >> $f; done";
  const child = spawn(process.execPath, [BIN, "shell_exec", command, "--root", root], {
    cwd: root,
    env: { ...process.env, DEVTOOLS_HOME: home },
    stdio: "ignore",
  });
  const exited = once(child, "exit");
  while (child.exitCode === null && !hasRun() && !(phase === "snapshot" && isStoring())) await sleep(1);
  await sleep(Math.random() * (phase === "snapshot" ? 30 : 120));
  child.kill("SIGKILL");
  const [, signal] = await exited;
  // A command that had started is ended by the watchdog.
  let left;
  do {
    left = picture(root);
    await sleep(50);
  } while (!isDeepStrictEqual(left, picture(root)));

  const registry = createRegistry({ roots: [root], home, check: "off" });
  try {
    const undo = async ({ change_id }, wanted) =>
      (await registry.call("undo", { change_id })).success && isDeepStrictEqual(picture(root), wanted);
    const [killed] = (await registry.call("file_history")).data.changes;
    const next = await registry.call("shell_exec", { command: "for f in f*; do echo new > $f; done" });
    const whole =
      next.data.files.length === FILES && (await undo(next.data, left)) && (!killed || (await undo(killed, start)));
    return { whole, interrupted: signal === "SIGKILL" };
  } finally {
    await registry.close();
  }
}
