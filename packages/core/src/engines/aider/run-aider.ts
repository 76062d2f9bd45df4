import { devNull } from "node:os";
import path from "node:path";
import { StringDecoder } from "node:string_decoder";
import { ToolError } from "../../contract/errors.js";
import type { ToolContext } from "../../contract/tool.js";
import { tail } from "../../contract/wording.js";
import { type Confinement, confinementOf } from "../../host/process/confinement.js";
import { findProgram } from "../../host/process/find-program.js";
import { runProgram } from "../../host/process/run-program.js";
import { gitEnvironment } from "../git/git.js";
import { INSTALL_HINT } from "./options.js";
import type { ScratchCopy } from "./scratch-copy.js";
import { NO_MODEL, stageOf, type Transcript } from "./transcript.js";

const TIMEOUT_MS = 900_000;
const KEPT_CHARACTERS = 1_000_000;

/** A message that starts with ! or / would be run as a command. */
const MESSAGE_OPENING = "Make this change:\n\n";

/** Flags beat the user's settings, so each thing that Aider must not do is switched off by name. */
const FLAGS = `--yes-always --no-show-model-warnings --no-show-release-notes --no-check-update --no-analytics
  --no-detect-urls --disable-playwright --no-gui --no-copy-paste --no-watch-files --no-cache-prompts
  --git --no-gitignore --add-gitignore-files --map-tokens=0 --no-restore-chat-history
  --no-auto-commits --no-dirty-commits --no-dry-run --encoding=utf-8 --line-endings=lf
  --no-suggest-shell-commands --no-auto-lint --no-auto-test --no-notifications
  --no-pretty --no-stream --no-fancy-input`.split(/\s+/);

const ENVIRONMENT = {
  // Aider says yes to its own offers to open a page or install a package.
  BROWSER: "true",
  PIP_NO_INDEX: "1",
  LITELLM_LOCAL_MODEL_COST_MAP: "True",
  COLUMNS: "10000",
  PYTHONUTF8: "1",
  // The user's hooks, filters and ignore rules are not meant for the scratch repository.
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
};

export type AiderCaller = Pick<ToolContext, "settings" | "roots" | "signal" | "progress">;

export interface AiderJob {
  program: string;
  message: string;
  /** Names in the scratch copy. */
  files: string[];
  /** Files that the model sees but cannot change. */
  read: string[];
  /** Flags, by their names without dashes. */
  flags: Record<string, string>;
  userFiles: string[];
}

export function requireAider({ settings }: AiderCaller): string {
  const program = findProgram("aider", gitEnvironment(settings));
  if (!program) throw new ToolError("unavailable", "Aider is not installed.", INSTALL_HINT);
  if (settings.sandbox && !settings.sandbox_network) {
    const hint = "Make the edit with file_edit, or ask the user to start devtools with --sandbox-network.";
    throw new ToolError("unavailable", "The sandbox has no network, so Aider cannot reach its model.", hint);
  }
  return program;
}

export async function runAider(job: AiderJob, scratch: ScratchCopy, caller: AiderCaller): Promise<Transcript> {
  const flags = {
    ...job.flags,
    "message-file": scratch.writeOutside("message", MESSAGE_OPENING + job.message),
    "chat-history-file": scratch.writeOutside("chat-history"),
    "input-history-file": scratch.writeOutside("input-history"),
  };
  let output = "";
  let stages = 0;
  const listener = () => {
    const decoder = new StringDecoder();
    return (chunk: Buffer) => {
      const text = decoder.write(chunk);
      output = tail(output + text, KEPT_CHARACTERS);
      const stage = stageOf(text);
      if (stage) caller.progress({ current: ++stages, message: stage });
      // Otherwise it starts a log-in in the browser, and waits for minutes.
      return !NO_MODEL.test(output);
    };
  };
  caller.progress({ current: stages, message: "Starting Aider" });
  const { ended, exitCode } = await runProgram({
    program: job.program,
    args: [
      ...FLAGS,
      ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
      ...job.files.map((name) => `--file=${path.join(scratch.workTree, name)}`),
      // Any value replaces the user's setting, from which Aider would otherwise read what was withheld.
      ...(job.read.length > 0 ? job.read : [scratch.emptyFolder()]).map((file) => `--read=${file}`),
    ],
    cwd: scratch.workTree,
    env: { ...gitEnvironment(caller.settings), ...ENVIRONMENT, GIT_PYTHON_GIT_EXECUTABLE: scratch.guardedGit() },
    confinement: confinementFor(job, scratch, caller),
    timeout: TIMEOUT_MS,
    signal: caller.signal,
    onStdout: listener(),
    onStderr: listener(),
  });
  return { ended, exitCode, output: output.replaceAll(`${scratch.workTree}${path.sep}`, "") };
}

function confinementFor(
  { userFiles, read }: AiderJob,
  scratch: ScratchCopy,
  caller: AiderCaller,
): Confinement | undefined {
  const confinement = confinementOf(caller);
  return confinement && { ...confinement, writable: [scratch.folder], readable: [...userFiles, ...read] };
}
