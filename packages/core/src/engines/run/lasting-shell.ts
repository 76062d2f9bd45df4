// For models that were trained on a shell that stays open. Each command still gets a shell of its own, so that it is
// judged, confined and tracked like any other, but that shell starts where the last one ended.
import { randomUUID } from "node:crypto";
import { open, rm } from "node:fs/promises";
import path from "node:path";
import { MEGABYTE } from "../../contract/limits.js";
import type { Service, ToolContext } from "../../contract/tool.js";
import { shellQuote } from "../../host/process/quote.js";
import { bashInvocation } from "../../host/process/shell.js";
import { ensurePrivateFolder } from "../../host/state-folder.js";
import { JOBS } from "./jobs.js";
import type { Launch } from "./script.js";

const MAX_REPORT_BYTES = 4 * MEGABYTE;
const SET_BY_BASH = /^(_|PWD|OLDPWD|SHLVL)$/;

/** Where a command starts, as far as that differs from a fresh shell. */
export interface ShellState {
  directory?: string;
  /** Undefined for a variable that was unset. */
  variables: ReadonlyMap<string, string | undefined>;
}

export const FRESH_SHELL: ShellState = { variables: new Map() };

/** The statements that put the variables back. */
export function variablesScript({ variables }: ShellState): string {
  return [...variables]
    .map(([name, value]) => (value === undefined ? `unset ${name}` : `export ${name}=${shellQuote([value])}`))
    .join("\n");
}

export class LastingShell {
  state = FRESH_SHELL;
  /** The jobs that hold what its commands left running. */
  readonly jobIds = new Set<string>();

  async restart(context: ToolContext): Promise<void> {
    this.state = FRESH_SHELL;
    await Promise.all([...this.jobIds].map((id) => context.use(JOBS).find(id)?.kill()));
    this.jobIds.clear();
  }

  /** Has `run` start the command in state `from`, and remembers the state in which it ends. */
  async run<Result>(
    { command, from, keepsVariables }: { command: string; from: ShellState; keepsVariables: boolean },
    context: ToolContext,
    run: (launch: Launch) => Promise<Result>,
  ): Promise<Result> {
    // One file carries the state in and out. Values stay off the command line, which other users can see.
    const file = path.join(ensurePrivateFolder(path.join(context.settings.home, "shells")), randomUUID());
    // Read through this handle, never by name: the command could put a link to another file in its place.
    const handle = await open(file, "wx+", 0o600);
    const opening = Buffer.from(openingScript(from, file));
    try {
      await handle.write(opening);
      return await run({
        ...bashInvocation(`. ${shellQuote([file])} || exit; ${command}`),
        needs: { writable: [file] },
      });
    } finally {
      const length = Math.min(Math.max(0, (await handle.stat()).size - opening.length), MAX_REPORT_BYTES);
      const { buffer } = await handle.read(Buffer.alloc(length), 0, length, opening.length);
      await handle.close();
      await rm(file, { force: true });
      const ended = stateIn(buffer.toString(), context.cwd);
      if (ended) this.state = keepsVariables ? ended : { ...ended, variables: FRESH_SHELL.variables };
    }
  }
}

export const LASTING_SHELL: Service<LastingShell> = { scope: "session", create: () => new LastingShell() };

/** Reports the fresh shell, restores the state, and reports again on exit. Built-ins only, as PATH may be anything. */
function openingScript(from: ShellState, file: string): string {
  const listVariables = `for __name in $(compgen -e); do printf '%s=%s\\0' "$__name" "\${!__name}"; done`;
  const report = `(set +eux; IFS=$'\\n'; printf '%s\\0' "$PWD"; ${listVariables}; printf '\\0') >>${shellQuote([file])}`;
  const quietReport = `{ ${report}; } 2>/dev/null`;
  return `${quietReport}\ntrap ${shellQuote([quietReport])} EXIT\n${restoringScript(from)}\n`;
}

/** Puts a fresh shell into that state, or ends it. */
export function restoringScript(state: ShellState): string {
  const { directory } = state;
  const gone = `${directory} is gone, so nothing was run. The next command starts in the project's folder.`;
  const enter = directory && `cd ${shellQuote([directory])} 2>/dev/null || { echo ${shellQuote([gone])} >&2; exit 1; }`;
  return [variablesScript(state), enter ?? ":"].filter(Boolean).join("\n");
}

/** Undefined if the shell never made its second report, as when it was killed or the command set its own trap. */
function stateIn(reports: string, usualDirectory: string): ShellState | undefined {
  const [first = "", second = "", rest] = reports.split("\0\0");
  const [fresh, ended] = [parseReport(first), parseReport(second)];
  if (rest === undefined || !path.isAbsolute(ended.directory)) return undefined;
  const changed = [...new Set([...fresh.variables.keys(), ...ended.variables.keys()])].filter(
    (name) => fresh.variables.get(name) !== ended.variables.get(name) && !SET_BY_BASH.test(name),
  );
  return {
    directory: ended.directory === usualDirectory ? undefined : ended.directory,
    variables: new Map(changed.map((name) => [name, ended.variables.get(name)])),
  };
}

function parseReport(report: string) {
  const [directory = "", ...entries] = report.split("\0");
  // The names go into the next script, so anything that is not a name is dropped.
  const pairs = entries.flatMap((entry): [string, string][] => {
    const [, name, value = ""] = /^([A-Za-z_]\w*)=(.*)$/s.exec(entry) ?? [];
    return name ? [[name, value]] : [];
  });
  return { directory, variables: new Map(pairs) };
}
