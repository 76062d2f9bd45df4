// What to tell a model whose command did not do what it meant.
import { existsSync } from "node:fs";
import path from "node:path";
import type { ToolContext } from "../../contract/tool.js";
import { shorten } from "../../contract/wording.js";
import { ancestors, contains } from "../../host/paths.js";
import { shellQuote } from "../../host/process/quote.js";

type HintContext = Pick<ToolContext, "settings" | "cwd" | "workspace" | "session">;

export const NOT_UTF8_WARNING =
  "Some output is not UTF-8, and shows as \uFFFD. Read such a file with file_read, or pipe through `iconv -f <encoding>`.";

const WORD = String.raw`(?:"[^"]*"|'[^']*'|\$\([^()]*\)|[^\s"'()|&;<>])+`;
/** A statement whose whole effect is on its own shell. A sourced script may do more, unless it is of these kinds. */
const SHELL_STATE = new RegExp(
  String.raw`^(?:(?:cd|pushd|export|unset|alias|umask)(?: +${WORD})+|[A-Za-z_]\w*=${WORD}` +
    String.raw`|(?:source|\.) +\S*(?:activate|env|rc|profile)(?:\.sh)?["']?` +
    String.raw`|(?:conda|mamba|micromamba|pyenv|rbenv|nvm|fnm|sdk) +(?:activate|use|shell)\b.*)$`,
);
/** A longer statement is not looked at: the pattern is not linear. */
const LONGEST_STATEMENT = 200;

/** For a command that ends by changing its shell, which then ends too. */
export function lostStateWarning(
  command: string,
  { session }: HintContext,
  lasting?: { keepsVariables: boolean },
): string | undefined {
  const statements = command
    .trim()
    .replace(/;$/, "")
    .split(/&&|[;\n]/);
  const last = statements.at(-1)?.trim() ?? "";
  const goesBack = statements.length > 1 && /^cd +(-|[./]+)$/.test(last);
  if (goesBack || last.length > LONGEST_STATEMENT || !SHELL_STATE.test(last)) return undefined;
  if (lasting) {
    const isKept = lasting.keepsVariables ? !/^(alias|umask) |^\w+=/.test(last) : /^(cd|pushd) /.test(last);
    return isKept ? undefined : `\`${shorten(last, 60)}\` does not last. Put it in front of the next command with &&.`;
  }
  const orPath = /^(cd|pushd) /.test(last) ? ", or pass repo_path" : "";
  const orJob = session.oneShot ? "" : " For a lasting shell, start `bash` with tty and background.";
  return `\`${shorten(last, 60)}\` does not last: each call has a fresh shell. Put it in front of the next command with &&${orPath}.${orJob}`;
}

const WANTS_TERMINAL =
  /not a (tty|terminal)|(requires?|needs?) an? (tty|terminal)|terminal is required|no tty|\/dev\/tty|inappropriate ioctl|raw mode is not supported|error opening terminal/i;
const LACKS_PYTHON_PACKAGE = /No module named|externally-managed-environment/;

export interface Failure {
  command: string;
  exitCode: number | null;
  output: string;
  tty?: boolean;
}

export function failureHint(failure: Failure, context: HintContext): string {
  const { exitCode, output } = failure;
  const { settings } = context;
  if (settings.sandbox && /read-only file system|EROFS/i.test(output)) {
    return "The sandbox lets commands write only in the roots and /tmp.";
  }
  const offline = /unreachable|resolve host|name resolution|connect to server|EAI_AGAIN|ENOTFOUND|refused/i;
  if (settings.sandbox && !settings.sandbox_network && offline.test(output)) {
    return "The sandbox has no network. If the command needs one, ask the user for --sandbox-network.";
  }
  const ownProgram = projectProgramHint(failure, context);
  if (ownProgram) return ownProgram;
  if (!failure.tty && WANTS_TERMINAL.test(output)) {
    return "If it needs a terminal, pass tty: true, and background: true to type into it.";
  }
  if (exitCode === 127) return "A program was not found. Check its name, or install it.";
  return output ? "See the output above." : "It printed nothing. For grep, diff and test, exit code 1 only means no.";
}

/** The project may have its own copy of what was missing, in a folder that is not on the PATH. */
function projectProgramHint({ command, output }: Failure, { cwd, workspace }: HintContext): string | undefined {
  const missing = /(?<![\w.-])([\w.-]{1,80}): (?:command )?not found/.exec(output)?.[1];
  const program = missing ?? (LACKS_PYTHON_PACKAGE.test(output) ? "python" : undefined);
  if (!program) return undefined;
  const entered = /^\s*cd +([\w./-]+) *&&/.exec(command)?.[1] ?? ".";
  const found = [...ancestors(path.resolve(cwd, entered))]
    .filter((folder) => contains(workspace, folder))
    .flatMap((folder) => [".venv/bin", "venv/bin", "env/bin", "node_modules/.bin"].map((bin) => ({ folder, bin })))
    .find(({ folder, bin }) => existsSync(path.join(folder, bin, program)));
  if (!found || command.includes(found.bin)) return undefined;
  const file = path.relative(path.resolve(cwd, entered), path.join(found.folder, found.bin, program));
  return `The project has its own ${program}, which is not on the PATH. Run \`${shellQuote([file])}\`.`;
}
