// A whole job in each of four languages, as a model that makes no mistake would do it: find a seeded bug from a
// failing test, fix it, rename a method, take back a bad formatter run, and commit.
// The baseline is what agents have built in: a shell, and an edit by exact match. It chains commands where the second
// needs no look at the first, and it has the foresight to stage its work before the formatter runs.
// It needs the language servers of Python, Go and Rust (`devtools doctor`). Characters are those sent and received.
// It fails if the counts of run_tests are not the runner's own.
// WHOLE_JOBS=Go runs one job, and SHOW_REPLIES=1 prints every call.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { rgPath } from "@vscode/ripgrep";
import { devtools } from "../lib/servers.mjs";
import { JOBS } from "../whole-jobs/jobs.mjs";

const MESSAGE = "Fix a bug and rename a method";
const env = { ...process.env, NO_COLOR: "1", PATH: `${path.dirname(rgPath)}${path.delimiter}${process.env.PATH}` };

const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8", maxBuffer: 2 ** 26 });
const bash = (cwd, command) =>
  spawnSync("bash", ["-c", command], { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

function replaceOnce(file, from, to) {
  const parts = readFileSync(file, "utf8").split(from);
  assert.equal(parts.length, 2, `${file} must hold ${from} once`);
  writeFileSync(file, parts.join(to));
}

/** The counts that start a reply of run_tests, as the runner gives them when it is run by itself. */
function ownCounts({ command, ...patterns }, root) {
  const { stdout } = bash(root, command);
  const [passed, failed] = [patterns.passed, patterns.failed].map((pattern) =>
    [...stdout.matchAll(pattern)].reduce((sum, [, number = 1]) => sum + Number(number), 0).toLocaleString("en"),
  );
  return `: ${failed} failed, ${passed} passed`;
}

async function withOurs({ bug, find, rename, format, report }, root, record) {
  const server = await devtools(root, "--check-timeout", "120000", "--max-wait", "0");
  const call = (name, args, how) => record(name, args, () => server.call(name, args, how));
  try {
    const [reply, counts] = [await call("run_tests", {}, { mayFail: true }), ownCounts(report, root)];
    assert.ok(reply.includes(counts) && reply.length <= 2000, `The runner counts${counts}, and we said:\n${reply}`);
    assert.ok(
      (await call("code_symbols", { action: "source", symbol: find.symbol })).includes(bug.wrong.split("\n")[0]),
    );
    await call("file_edit", { path: bug.path, old_string: bug.wrong, new_string: bug.right });
    await call("run_tests", { failed: true });
    await call("ast_edit", { action: "rename", path: rename.path, symbol: rename.symbol, new_name: rename.to });
    await call("run_tests", {});
    const change = /(?<=undo change )\d+/.exec(await call("shell_exec", { command: format, timeout: 120_000 }))?.[0];
    assert.ok(change, "the formatter's change has no id");
    await call("undo", { change_id: change });
    await call("git_stage_and_commit", { message: MESSAGE });
  } finally {
    await server.close();
  }
}

async function withShell({ bug, find, format, shell }, root, record) {
  const run = (command) =>
    record("shell", { command }, () => {
      const { stdout, stderr } = bash(root, command);
      return stdout + stderr;
    });
  assert.match(await run(shell.test), /fail|panicked/i);
  assert.ok(
    (await run(`rg -n -A${find.context} '${find.pattern}' ${find.path} --heading`)).includes(bug.wrong.split("\n")[0]),
  );
  await record("edit", { path: bug.path, old_string: bug.wrong, new_string: bug.right }, () => {
    replaceOnce(path.join(root, bug.path), bug.wrong, bug.right);
    return `Edited ${bug.path}.`;
  });
  await run(`${shell.retest}; ${shell.uses}`);
  await run(`${shell.rename} && { ${shell.check}; }`);
  assert.match(await run(`git add -A && ${format}; git diff --shortstat`), /files changed/);
  await run(`git restore . && git commit -qm '${MESSAGE}'`);
}

/** The first commit is the project as published, and the second seeds the bug. */
function prepare({ project, bug, shell }) {
  const root = project();
  // Neither side pays for the first build.
  assert.equal(bash(root, shell.check).status, 0, "the project's own tests fail");
  git(root, "init", "-q");
  git(root, "config", "user.name", "Bench");
  git(root, "config", "user.email", "bench@example.com");
  git(root, "add", "-A");
  git(root, "commit", "-qm", "As published");
  replaceOnce(path.join(root, bug.path), bug.right, bug.wrong);
  git(root, "commit", "-qam", "Seed a bug");
  return root;
}

/** All is committed, the tests pass, and only the name differs from the project as published. */
function verify({ rename, shell }, root) {
  assert.equal(git(root, "status", "--porcelain"), "");
  assert.equal(git(root, "rev-list", "--count", "HEAD"), "3\n");
  const changed = git(root, "diff", "--name-only", "HEAD~2").trim().split("\n");
  assert.ok(changed.includes(rename.path), "the method was not renamed");
  for (const file of changed) {
    assert.equal(
      git(root, "show", `HEAD:${file}`).replaceAll(rename.to, rename.from),
      git(root, "show", `HEAD~2:${file}`),
      file,
    );
  }
  assert.equal(bash(root, shell.check).status, 0, "the tests fail at the end");
}

async function measure(job, side) {
  const root = prepare(job);
  const total = { calls: 0, characters: 0, seconds: 0 };
  await side(job, root, async (name, args, work) => {
    const started = performance.now();
    const reply = await work();
    total.seconds += (performance.now() - started) / 1000;
    total.calls++;
    total.characters += JSON.stringify(args).length + reply.length;
    if (process.env.SHOW_REPLIES) console.error(`> ${name} ${JSON.stringify(args)}\n${reply}\n`);
    return reply;
  });
  verify(job, root);
  return total;
}

const TARGETS = { calls: 1 / 2, characters: 1 / 3, seconds: undefined };

export default async function wholeJobs() {
  const rows = [];
  for (const job of JOBS.filter(({ title }) => title.startsWith(process.env.WHOLE_JOBS ?? ""))) {
    const ours = await measure(job, withOurs);
    const baseline = await measure(job, withShell);
    for (const [unit, share] of Object.entries(TARGETS)) {
      rows.push({
        job: `a whole job in ${job.title}: ${unit}`,
        unit,
        ours: ours[unit],
        peers: { "shell and edit": baseline[unit] },
        ...(share && { target: `${share.toFixed(2)}×`, met: ours[unit] <= baseline[unit] * share }),
      });
    }
  }
  return rows;
}
