import { type ErrorCode, ToolError } from "../../contract/errors.js";
import { MEGABYTE } from "../../contract/limits.js";
import { formatBytes } from "../../contract/wording.js";
import { POSIX } from "../../host/platform/posix.js";
import { outsideSandbox } from "../../host/process/confinement.js";
import { programEnvironment } from "../../host/process/environment.js";
import { findProgram } from "../../host/process/find-program.js";
import { type ProgramOutcome, runProgram } from "../../host/process/run-program.js";
import { Git, type GitCaller } from "../git/git.js";

const TIMEOUT_MS = 60_000;
const MAX_OUTPUT_BYTES = 64 * MEGABYTE;

const KNOWN_FAILURES: [wording: RegExp, code: ErrorCode, message: string, hint: string][] = [
  [
    /profile not found/i,
    "unavailable",
    "There is no Radicle identity on this machine.",
    "Ask the user to run `rad auth`, or to set RAD_HOME.",
  ],
  [
    /passphrase|ssh-agent|not registered/i,
    "unavailable",
    "The Radicle key is locked.",
    "Ask the user to unlock it with `rad auth`, or to start devtools with the right RAD_PASSPHRASE.",
  ],
  [
    /not authorized/,
    "denied",
    "Radicle does not let this identity do that.",
    "Only delegates may label, and only they or the author may change a status. Add a comment instead.",
  ],
  [
    /failed to resolve path .*storage/,
    "unavailable",
    "This repository is not in the local Radicle storage.",
    "Ask the user to fetch it with `rad seed` or `rad clone`.",
  ],
];

/** The real `rad`, aimed at the repository that the `rad` remote names. */
export class Rad {
  private constructor(
    private readonly program: string,
    private readonly repositoryId: string,
    private readonly caller: GitCaller,
  ) {}

  static async open(caller: GitCaller): Promise<Rad> {
    const program = findProgram("rad", outsideSandbox(programEnvironment(caller.settings), caller));
    if (!program) {
      const hint = "Ask the user to install Radicle, for instance with `cargo install radicle-cli --locked`.";
      throw new ToolError("unavailable", "rad is not installed.", hint);
    }
    const url = await new Git(caller).ask(["config", "--get", "remote.rad.url"]);
    const id = /^rad:\/\/(z[1-9A-HJ-NP-Za-km-z]+)(\/|$)/.exec(url ?? "")?.[1];
    if (id) return new Rad(program, `rad:${id}`, caller);
    const hint = "Ask the user to publish it with `rad init`, or pass the repo_path of a Radicle repository.";
    throw new ToolError("unavailable", "This git repository has no rad remote.", hint);
  }

  /** `rad cob`, which speaks JSON and keeps text exactly. `actions` is the content of its file argument. */
  cob(command: string, args: string[] = [], actions?: object): Promise<string> {
    const input = actions && `${JSON.stringify(actions)}\n`;
    return this.#run(
      ["cob", command],
      ["--type=xyz.radicle.issue", ...args, ...(input ? [POSIX.standardInput] : [])],
      input,
    );
  }

  /** `rad issue`. Announcing would wait for peers, and publish what the user has not seen yet. */
  issue(command: string, args: string[]): Promise<string> {
    return this.#run(["issue", command], ["--no-announce", ...args]);
  }

  async #run(command: string[], args: string[], stdin?: string): Promise<string> {
    const { cwd, signal, settings } = this.caller;
    const outcome = await runProgram({
      program: this.program,
      args: [...command, `--repo=${this.repositoryId}`, ...args],
      cwd,
      env: outsideSandbox(programEnvironment(settings), this.caller),
      stdin,
      runsScripts: stdin !== undefined,
      signal,
      timeout: TIMEOUT_MS,
      maxBytes: MAX_OUTPUT_BYTES,
    });
    if (outcome.ended === "exit" && outcome.exitCode === 0) return outcome.stdout.toString();
    throw failureOf(`rad ${command.join(" ")}`, outcome);
  }
}

function failureOf(command: string, { ended, exitCode, stdout, stderr }: ProgramOutcome): ToolError {
  if (ended === "stopped") {
    return new ToolError("too_large", `${command} printed over ${formatBytes(MAX_OUTPUT_BYTES)}.`, "Use rad itself.");
  }
  const data = { exit_code: exitCode, stdout: stdout.toString(), stderr: stderr.toString() };
  // rad prints its errors on standard output.
  const detail = `${data.stdout}${data.stderr}`.trim();
  if (ended !== "exit") {
    const message = `${command} ${ended === "timeout" ? "ran out of time" : "was cancelled"}.`;
    return new ToolError(ended, message, "Read the issue to see whether it took effect.", { data, detail });
  }
  const complaint = detail.slice(Math.max(0, detail.lastIndexOf("✗ Error")));
  const [, code = "command_failed", message = `${command} failed.`, hint = "Fix what it reports, then try again."] =
    KNOWN_FAILURES.find(([wording]) => wording.test(complaint)) ?? [];
  return new ToolError(code, message, hint, { data, detail: complaint });
}
