import { accessSync, constants } from "node:fs";
import { messageOf, ToolError } from "../contract/errors.js";
import type { Settings } from "../contract/settings.js";
import { INSTALL_COMMAND } from "../engines/aider/options.js";
import { LANGUAGES } from "../engines/run/languages.js";
import { withLock } from "../host/lock.js";
import { POSIX } from "../host/platform/posix.js";
import { confinementOf } from "../host/process/confinement.js";
import { programEnvironment } from "../host/process/environment.js";
import { findProgram } from "../host/process/find-program.js";
import { runProgram } from "../host/process/run-program.js";
import { ensurePrivateFolder } from "../host/state-folder.js";
import { ripgrepPath } from "../host/walk/ripgrep.js";

export interface Finding {
  name: string;
  ok: boolean;
  /** Without it the everyday tools do not work. */
  required: boolean;
  detail: string;
  /** How to get it, if it is missing. */
  remedy?: string;
}

interface Need {
  name: string;
  required?: boolean;
  remedy: string;
  /** Says what was found. Undefined, or an error, if nothing was. */
  find(): string | undefined | Promise<string | undefined>;
}

/** What the tools need from this machine, and whether it is there. */
export function examine(settings: Readonly<Settings>, roots: readonly string[]): Promise<Finding[]> {
  return Promise.all(
    needsOf(settings, roots).map(async ({ name, required = false, remedy, find }) => {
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

function needsOf(settings: Readonly<Settings>, roots: readonly string[]): Need[] {
  const env = programEnvironment(settings);
  const onPath =
    (...names: string[]) =>
    () =>
      names.map((name) => findProgram(name, env)).find(Boolean);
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
      find: ripgrepPath,
    },
    { name: "shell", required: true, remedy: "Install bash.", find: onPath("bash", "sh") },
    { name: "git", remedy: "Install git (apt install git, brew install git).", find: onPath("git") },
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
    ...languages,
  ];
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
