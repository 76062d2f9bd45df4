import { accessSync, constants } from "node:fs";
import path from "node:path";
import { messageOf, ToolError } from "../contract/errors.js";
import type { Settings } from "../contract/settings.js";
import { shorten } from "../contract/wording.js";
import { INSTALL_COMMAND } from "../engines/aider/options.js";
import { copiesOf } from "../engines/code/languages/lsp/find-server.js";
import type { ServerEntry } from "../engines/code/languages/lsp/servers/entry.js";
import { howToGet, serversOf } from "../engines/code/languages/lsp/servers/index.js";
import { LANGUAGES } from "../engines/run/languages.js";
import { withLock } from "../host/lock.js";
import { POSIX } from "../host/platform/posix.js";
import { findShell } from "../host/platform/shells.js";
import { confinementOf, outsideSandbox } from "../host/process/confinement.js";
import { programEnvironment } from "../host/process/environment.js";
import { findProgram } from "../host/process/find-program.js";
import { runProgram } from "../host/process/run-program.js";
import { ensurePrivateFolder } from "../host/state-folder.js";
import { ripgrepPath } from "../host/walk/ripgrep.js";

const OLDEST_GIT = "2.31";
const TIME_LIMIT_MS = 30_000;

/** How to make a program prove that it starts, where `--version` does not. */
const TRIAL_ARGUMENTS: Record<string, string[]> = {
  sh: ["-c", ":"],
  go: ["version"],
  java: ["-version"],
  lua: ["-v"],
  luajit: ["-v"],
};

export interface Finding {
  name: string;
  ok: boolean;
  /** Without it the everyday tools do not work. */
  required: boolean;
  detail: string;
  /** How to get it, if it is missing or broken. */
  remedy?: string;
}

interface Requirement {
  name: string;
  required?: boolean;
  remedy: string;
  /** Says what was found. Undefined, or an error, if nothing was. */
  find(): string | undefined | Promise<string | undefined>;
}

/** What the tools need from this machine, and whether it works. */
export function examine(settings: Readonly<Settings>, roots: readonly string[]): Promise<Finding[]> {
  return Promise.all(
    requirementsOf(settings, roots).map(async ({ name, required = false, remedy, find }) => {
      try {
        const detail = await find();
        return detail
          ? { name, ok: true, required, detail }
          : { name, ok: false, required, detail: "not found", remedy };
      } catch (error) {
        return { name, ok: false, required, detail: messageOf(error), remedy };
      }
    }),
  );
}

function requirementsOf(settings: Readonly<Settings>, roots: readonly string[]): Requirement[] {
  const env = programEnvironment(settings);
  // With the sandbox on, a program in the roots may have been planted there, and must not run outside it.
  const trusted = outsideSandbox(env, { settings, roots });
  const onPath =
    (...names: string[]) =>
    () => {
      const program = names.map((name) => findProgram(name, trusted)).find(Boolean);
      return program && tryProgram(program, trusted);
    };
  const languages = LANGUAGES.flatMap(({ name, programs, install }) =>
    install ? { name: `file_run: ${name}`, remedy: `Install ${install}.`, find: onPath(...programs) } : [],
  );
  return [
    {
      name: "roots",
      required: true,
      remedy: "Run in a project, or pass --root <folder>.",
      find: () => roots.join(", "),
    },
    {
      name: "state folder",
      required: true,
      remedy: "Set DEVTOOLS_HOME to a folder that you can write, on a local disk.",
      find: () => withLock(writable(settings.home), "doctor", () => settings.home),
    },
    {
      name: "ripgrep",
      required: true,
      remedy: "Reinstall devtools-kit with its optional dependencies.",
      find: () => tryProgram(ripgrepPath(), {}),
    },
    { name: "shell", required: true, remedy: "Install bash.", find: () => tryShell(trusted) },
    {
      name: "git",
      remedy: `Install git ${OLDEST_GIT} or later (apt install git, brew install git).`,
      find: async () => requireRecentGit(await onPath("git")()),
    },
    {
      name: "sandbox",
      required: settings.sandbox,
      remedy: "On Linux: apt install bubblewrap, and allow unprivileged user namespaces.",
      find: () => trySandbox(settings, env),
    },
    { name: "Aider", remedy: `For ai_edit: ${INSTALL_COMMAND}.`, find: onPath("aider") },
    { name: "Radicle", remedy: "For the radicle tools: cargo install radicle-cli --locked.", find: onPath("rad") },
    {
      name: "sub_agent's model",
      remedy: "Set DEVTOOLS_MODEL and DEVTOOLS_MODEL_URL, and DEVTOOLS_MODEL_KEY if it needs one.",
      find: () => settings.model_url && settings.model,
    },
    ...serversOf(settings).map((entry) => ({
      name: `language server: ${entry.language}`,
      remedy: `For types, exact references and rename: ${howToGet(entry, true)}.`,
      find: () => tryServer(entry, settings, trusted),
    })),
    ...languages,
  ];
}

/** Runs a program, and gives its path with the version that it prints. Throws if it does not work. */
async function tryProgram(program: string, env: Record<string, string>, trial?: string[]): Promise<string> {
  const { name, root } = path.parse(program);
  const args = trial ?? TRIAL_ARGUMENTS[name.replace(/\d+$/, "")] ?? ["--version"];
  // Not in the workspace, whose files could choose a toolchain to download.
  const { ended, exitCode, signal, stdout, stderr } = await runProgram({
    program,
    args,
    cwd: root,
    env,
    timeout: TIME_LIMIT_MS,
  });
  const printed = `${stdout}\n${stderr}`.trim();
  if (ended === "timeout") throw new Error(`${program} did not answer in ${TIME_LIMIT_MS / 1000} s.`);
  if (exitCode !== 0) {
    const reason = printed && `: ${shorten(printed.replace(/\s+/g, " "), 200)}`;
    throw new Error(`${program} fails with ${signal ?? `exit code ${exitCode}`}${reason}.`);
  }
  const version = /\d+(\.\d+)+/.exec(printed)?.[0];
  return version ? `${program} (${version})` : program;
}

function tryShell(env: Record<string, string>) {
  const shell = findShell(env);
  return shell && tryProgram(shell.program, env, shell.readsBash ? undefined : shell.argumentsFor("exit 0"));
}

/** The first copy that works. One that cannot be asked for its version is only looked for. */
async function tryServer(entry: ServerEntry, settings: Readonly<Settings>, env: Record<string, string>) {
  if (entry.extensions.length === 0) return undefined;
  let failure: unknown;
  for (const copy of copiesOf(entry, settings, env.PATH)) {
    try {
      return entry.version ? await tryProgram(copy, { ...env, RUSTUP_AUTO_INSTALL: "0" }, entry.version) : copy;
    } catch (error) {
      failure ??= error;
    }
  }
  if (failure) throw failure;
  return undefined;
}

function requireRecentGit(found: string | undefined): string | undefined {
  const version = found?.match(/\(([\d.]+)\)$/)?.[1] ?? "0";
  if (!found || version.localeCompare(OLDEST_GIT, "en", { numeric: true }) >= 0) return found;
  throw new Error(`${found} is too old for the git tools.`);
}

function writable(folder: string): string {
  accessSync(ensurePrivateFolder(folder), constants.W_OK);
  return folder;
}

async function trySandbox(settings: Readonly<Settings>, env: Record<string, string>): Promise<string> {
  const confinement = confinementOf({ settings: { ...settings, sandbox: true }, roots: [] });
  const { exitCode, stderr } = await runProgram({ program: POSIX.sh, args: ["-c", ":"], cwd: "/", env, confinement });
  if (exitCode !== 0) throw new ToolError("unavailable", stderr.toString().trim());
  return settings.sandbox ? "works, and is on" : "works; --sandbox turns it on";
}
