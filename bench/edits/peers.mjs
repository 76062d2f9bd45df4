// Other tools that edit and patch. Each entry takes cases and resolves to their `score`.
// Some run in this process, so importing this file cuts it off from the network.
import "../lib/offline.cjs";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { installed, scratch } from "../lib/material.mjs";
import { serverFilesystem } from "../lib/servers.mjs";
import { score } from "./score.mjs";

const load = (spec, file) => import(pathToFileURL(path.join(installed(spec), file)).href);
const asEdits = (args) => ({ path: args.path, edits: [{ oldText: args.old_string, newText: args.new_string }] });

/** For a tool that refuses by throwing. */
async function succeeds(attempt) {
  try {
    await attempt();
    return true;
  } catch {
    return false;
  }
}

async function pi(cases) {
  // The package asks for Node 22, but this module of it runs on 20.
  const { createEditTool } = await load("@earendil-works/pi-coding-agent@1.10.0", "dist/core/tools/edit.js");
  return score(cases, (dir, { id, args }) => succeeds(() => createEditTool(dir).execute(id, asEdits(args))));
}

async function geminiCli(cases) {
  process.env.GEMINI_CLI_HOME = scratch();
  const { Config, EditTool } = await load("@google/gemini-cli-core@0.61.0", "dist/index.js");
  const settings = { disableLLMCorrection: true, usageStatisticsEnabled: false, telemetry: { enabled: false } };
  let config;
  return score(cases, async (dir, { args: { path: file, old_string, new_string } }) => {
    config ??= new Config({ sessionId: "bench", model: "none", targetDir: dir, cwd: dir, ...settings });
    await config.storage.initialize();
    const input = { file_path: path.join(dir, file), instruction: "Make this edit.", old_string, new_string };
    return succeeds(async () => {
      const { error } = await new EditTool(config).build(input).execute({ abortSignal: new AbortController().signal });
      if (error) throw error;
    });
  });
}

const exactMatch = (cases) =>
  score(cases, (dir, { args }) => {
    const file = path.join(dir, args.path);
    const parts = readFileSync(file, "utf8").split(args.old_string);
    if (parts.length === 2) writeFileSync(file, parts.join(args.new_string));
    return parts.length === 2;
  });

async function filesystemServer(cases) {
  let server;
  try {
    return await score(cases, async (dir, { args }) => {
      server ??= await serverFilesystem(dir);
      return !(await server.request("tools/call", { name: "edit_file", arguments: asEdits(args) })).isError;
    });
  } finally {
    await server?.close();
  }
}

async function jsdiff(cases) {
  const { applyPatch } = await load("diff@10.0.1", "libesm/index.js");
  return score(cases, (dir, { args, before }) => {
    const file = path.join(dir, Object.keys(before)[0]);
    return succeeds(() => {
      const patched = applyPatch(readFileSync(file, "utf8"), args.patch);
      if (patched === false) throw new Error("the patch does not fit");
      writeFileSync(file, patched);
    });
  });
}

/** A program that reads the patch from standard input. The user's git settings could change what it forgives. */
function command(program, ...flags) {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };
  return (cases) =>
    score(cases, (cwd, { args }) => spawnSync(program, flags, { cwd, env, input: args.patch }).status === 0);
}

function versionOf(program, name) {
  const { stdout } = spawnSync(program, ["--version"], { encoding: "utf8" });
  if (!stdout?.startsWith(name)) throw new Error(`Install ${name}, and put it on the PATH as \`${program}\`.`);
  return stdout.match(/\d+(\.\d+)+/)[0];
}

export const EDIT_PEERS = {
  "pi `edit` (pi-coding-agent 1.10.0)": pi,
  "Gemini CLI `replace` (0.61.0), its model corrector off": geminiCli,
  "one exact match, file read as UTF-8": exactMatch,
  "server-filesystem `edit_file` (2026.8.31)": filesystemServer,
};

const git = versionOf("git", "git");
export const PATCH_PEERS = {
  [`\`git apply --recount\` (${git})`]: command("git", "apply", "--recount"),
  "jsdiff `applyPatch` (10.0.1)": jsdiff,
  [`GNU patch ${versionOf("patch", "GNU patch")}, \`-p1 --force\``]: command(
    "patch",
    "-p1",
    "--force",
    "--no-backup-if-mismatch",
    "--reject-file=-",
  ),
  [`\`git apply\` (${git})`]: command("git", "apply"),
};
