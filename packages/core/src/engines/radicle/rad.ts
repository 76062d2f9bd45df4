import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ToolError } from "../../contract/errors.js";
import { outsideSandbox } from "../../host/process/confinement.js";
import { programEnvironment } from "../../host/process/environment.js";
import { findProgram } from "../../host/process/find-program.js";
import { runProgram } from "../../host/process/run-program.js";
import { type FailureGuide, type KnownFailure, MAX_OUTPUT_BYTES, stdoutOf } from "../git/failures.js";
import { Git, type GitCaller } from "../git/git.js";

const TIMEOUT_MS = 60_000;

const KNOWN_FAILURES: KnownFailure[] = [
  {
    wording: /profile not found/i,
    code: "unavailable",
    meaning: "there is no Radicle identity on this machine",
    hint: "Ask the user to run `rad auth`, or to set RAD_HOME.",
  },
  {
    wording: /passphrase|ssh-agent|not registered/i,
    code: "unavailable",
    meaning: "the Radicle key is locked",
    hint: "Ask the user to unlock it with `rad auth`, or to start devtools with the right RAD_PASSPHRASE.",
  },
  {
    wording: /not authorized/,
    code: "denied",
    meaning: "Radicle does not let this identity do that",
    hint: "Only delegates may label, and only they or the author may change a status. Add a comment instead.",
  },
  {
    wording: /failed to resolve path .*storage/,
    code: "unavailable",
    meaning: "this repository is not in the local Radicle storage",
    hint: "Ask the user to fetch it with `rad seed` or `rad clone`.",
  },
];

const RAD_FAILURES: FailureGuide = {
  identify({ stdout, stderr }) {
    // rad prints its errors on standard output, perhaps after text from an issue.
    const error = `${stdout}${stderr}`.split("✗ Error").at(-1) ?? "";
    return KNOWN_FAILURES.find(({ wording }) => wording.test(error));
  },
  interruptedHint: "Read the issue to see whether it took effect.",
  tooLargeHint: "Use rad itself.",
};

/** The real `rad`, aimed at the repository that the `rad` remote names. */
export class Rad {
  private constructor(
    private readonly program: string,
    private readonly repositoryId: string,
    readonly caller: GitCaller,
  ) {}

  static async open(caller: GitCaller): Promise<Rad> {
    const program = findProgram("rad", outsideSandbox(programEnvironment(caller.settings), caller));
    if (!program) {
      const hint = "Ask the user to install Radicle, for instance with `cargo install radicle-cli --locked`.";
      throw new ToolError("unavailable", "rad is not installed.", hint);
    }
    const url = await new Git(caller).query(["config", "--get", "remote.rad.url"]);
    const id = /^rad:\/\/(z[1-9A-HJ-NP-Za-km-z]+)(\/|$)/.exec(url ?? "")?.[1];
    if (id) return new Rad(program, `rad:${id}`, caller);
    const hint = "Ask the user to publish it with `rad init`, or pass the repo_path of a Radicle repository.";
    throw new ToolError("unavailable", "This git repository has no rad remote.", hint);
  }

  /** `rad cob`, which prints JSON and keeps text exactly. `actions` is passed as its file argument. */
  async cob(command: string, args: string[] = [], actions?: object): Promise<string> {
    const run = (...file: string[]) => this.#run(["cob", command], ["--type=xyz.radicle.issue", ...args, ...file]);
    if (!actions) return run();
    const folder = await mkdtemp(path.join(tmpdir(), "devtools-rad-"));
    try {
      await writeFile(path.join(folder, "actions.jsonl"), `${JSON.stringify(actions)}\n`);
      return await run(path.join(folder, "actions.jsonl"));
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** `rad issue`. Announcing would wait for peers, and publish what the user has not seen yet. */
  issue(command: string, args: string[]): Promise<string> {
    return this.#run(["issue", command], ["--no-announce", ...args]);
  }

  async #run(command: string[], args: string[]): Promise<string> {
    const { cwd, signal, settings } = this.caller;
    const outcome = await runProgram({
      program: this.program,
      args: [...command, `--repo=${this.repositoryId}`, ...args],
      cwd,
      env: outsideSandbox(programEnvironment(settings), this.caller),
      signal,
      timeout: TIMEOUT_MS,
      maxBytes: MAX_OUTPUT_BYTES,
    });
    return stdoutOf(`rad ${command.join(" ")}`, outcome, RAD_FAILURES).toString();
  }
}
