import type { ToolContext } from "../../contract/tool.js";
import { confinementOf } from "../../host/process/confinement.js";
import { findProgram } from "../../host/process/find-program.js";
import { runProgram } from "../../host/process/run-program.js";
import { gitEnvironment } from "../git/git.js";
import { findRepository } from "../git/repository.js";
import { defaultEditFormat } from "./options.js";
import { ScratchCopy } from "./scratch-copy.js";
import { commitsByDefault, loadSettings } from "./settings.js";

const VERSION_TIMEOUT_MS = 60_000;

export interface Installation {
  installed: boolean;
  version: string | null;
  path: string | null;
}

export interface AiderEnvironment {
  /** Null when Aider will pick one by the keys that it has. */
  model: string | null;
  edit_format: string;
  auto_commits: boolean;
  /** Names, never values. */
  keys: string[];
  config_files: string[];
  ignored_settings: string[];
  git_root: string | null;
}

type Caller = Pick<ToolContext, "settings" | "signal" | "cwd" | "roots">;

export async function readInstallation({ settings, signal, roots }: Caller): Promise<Installation> {
  const env = gitEnvironment(settings);
  const program = findProgram("aider", env);
  if (!program) return { installed: false, version: null, path: null };
  // Even --version loads the settings of the folder that it starts in.
  const scratch = new ScratchCopy();
  try {
    scratch.fill(new Map());
    const cwd = scratch.workTree;
    // It may be installed in a root, where a sandboxed command can change it.
    const sandbox = confinementOf({ settings, roots });
    const { stdout } = await runProgram({
      program,
      args: ["--version"],
      cwd,
      env,
      confinement: sandbox && { ...sandbox, writable: [scratch.folder], readable: roots },
      signal,
      timeout: VERSION_TIMEOUT_MS,
    });
    signal.throwIfAborted();
    const version = /^\S+ (\d\S*)$/m.exec(stdout.toString())?.[1] ?? null;
    return { installed: version !== null, version, path: program };
  } finally {
    scratch.remove();
  }
}

export function readEnvironment({ cwd, settings }: Caller): AiderEnvironment {
  const loaded = loadSettings(cwd, gitEnvironment(settings));
  const { model, "edit-format": format } = loaded.chosen;
  return {
    model: model ?? null,
    edit_format: format ?? defaultEditFormat(model),
    auto_commits: commitsByDefault(loaded),
    keys: loaded.keys,
    config_files: loaded.files,
    ignored_settings: loaded.ignored,
    git_root: findRepository(cwd)?.top ?? null,
  };
}
