// The check for Rust. Only the compiler finds borrow errors, so `cargo check` runs, on a mirror of the project.
import { posix } from "node:path";
import { ToolError } from "../../../../contract/errors.js";
import { Queue } from "../../../../contract/queue.js";
import { shorten } from "../../../../contract/wording.js";
import { digest } from "../../../../host/digest.js";
import { withLock } from "../../../../host/lock.js";
import { contains, resolveWithSlashes, withSlashes } from "../../../../host/paths.js";
import { runProgram } from "../../../../host/process/run-program.js";
import { untilAborted } from "../../../../host/waiting.js";
import { type CargoEvent, cargoEvents, inputsOf, readMessage, sourcesIn } from "../cargo-messages.js";
import { type CodeError, printedError } from "../code-error.js";
import { type Probe, probeLine, probesFor } from "./cargo-conditions.js";
import type { Examiner, Findings } from "./compare.js";
import { Mirror } from "./mirror.js";
import type { Project } from "./project.js";
import type { Overlay } from "./project-files.js";

const CHECK = ["check", "--workspace", "--all-targets", "--keep-going", "--offline", "--message-format=json"];
const TIME_LIMIT_MS = 30 * 60_000;
/** `#![feature]` on a stable compiler, as in many benchmarks. The rest of the file is still checked. */
const HARMLESS = "E0554";

export class Cargo {
  readonly #queue = new Queue();
  readonly #closing = new AbortController();
  readonly #mirror: Mirror;

  constructor(readonly project: Project) {
    this.#mirror = new Mirror(project.entry, project.root, `${project.cache}/mirror`);
  }

  use<T>(files: string[], signal: AbortSignal, job: (examiner: Examiner) => Promise<T>): Promise<T> {
    const { project } = this;
    const examiner: Examiner = {
      name: "cargo check",
      examine: (overlay, edits = []) => this.#examine(overlay, probesFor(edits)),
      // The compiler stops between its phases, and cargo does not go on to what depends on a broken crate.
      hides: ({ code }) => code !== HARMLESS,
    };
    const run = async () => {
      signal.throwIfAborted();
      await project.refresh(files);
      return job(examiner);
    };
    return untilAborted(this.#queue.run(run), signal);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#queue.run(() => {});
  }

  #examine(overlay: Overlay, probes: Probe[]): Promise<Findings> {
    const { project } = this;
    const locked = async () => {
      const probed = new Map(overlay);
      for (const probe of probes) probed.set(probe.path, probed.get(probe.path) + probeLine(probe));
      await this.#mirror.update(project.files.paths, probed);
      const [own, ...dependents] = project.folders as [string, ...string[]];
      const runs = [await this.#run(own)];
      if (runs[0]?.failure) throw new ToolError("unavailable", runs[0].failure, "Make `cargo check --offline` work.");
      // A dependent that cannot be built here, such as a fuzz target, has no errors to give.
      for (const folder of dependents) runs.push(await this.#run(folder));
      const errors = new Map(runs.flatMap((run) => run.errors).map((error) => [JSON.stringify(error), error]));
      const compiled = new Set(runs.flatMap((run) => run.compiled));
      const unchecked = [...overlay]
        .filter(([path, text]) => text !== undefined && path.endsWith(".rs") && !compiled.has(path))
        .map(([path]) => [path, "no `mod` names it, or its feature or target is off"] as const);
      const switchedOff = probes
        .filter(({ variable }) => !runs.some(({ inputs }) => inputs.includes(`env-dep:${variable}`)))
        .map(({ path, line, condition }) => [path, `cfg(${condition}) on line ${line} is off`] as const);
      return { errors: [...errors.values()], unchecked: new Map([...switchedOff, ...unchecked]) };
    };
    // Other processes on this workspace share the mirror.
    return withLock(posix.dirname(project.cache), posix.basename(project.cache), locked, this.#closing.signal);
  }

  async #run(folder: string) {
    const { program, cache, env, confinement, root } = this.project;
    const mirrored = this.#mirror.toMirror(folder);
    const { ended, exitCode, stdout, stderr } = await runProgram({
      program,
      args: [...CHECK, "--quiet", `--manifest-path=${mirrored}/Cargo.toml`],
      // Cargo's configuration and the toolchain are looked for from here.
      cwd: folder,
      env: { ...env, CARGO_TARGET_DIR: `${cache}/target-${digest(folder)}`, RUSTUP_AUTO_INSTALL: "0" },
      confinement,
      timeout: TIME_LIMIT_MS,
      signal: this.#closing.signal,
    });
    const events = cargoEvents(`${stdout}`);
    // Paths are relative to the workspace, which may lie above the root.
    const top = this.#workspaceOf(mirrored);
    const toReal = (file: string) => this.#mirror.toReal(resolveWithSlashes(top, file));
    const errors = events.flatMap((event) => errorOf(event, toReal, root) ?? []);
    const said = `${stderr}`.replaceAll(mirrored, folder).replace(/\s+/g, " ").trim();
    // Whatever else fails, such as a build script or a missing dependency, leaves code unchecked.
    const broke = ended !== "exit" || (exitCode !== 0 && (errors.length === 0 || said.includes("failed to run")));
    const why = said.includes("--offline")
      ? "dependencies are missing; run `cargo fetch`."
      : shorten(said || ended, 400);
    const failure = broke && `cargo check could not finish: ${why}`;
    const inputs = inputsOf(events.filter(({ target }) => withSlashes(target?.src_path ?? "").includes("/mirror/")));
    return { errors, failure, inputs, compiled: sourcesIn(inputs).map(toReal) };
  }

  #workspaceOf(mirrored: string): string {
    const { isWorkspace } = this.project.entry;
    for (let folder = mirrored; contains(this.project.cache, folder); folder = posix.dirname(folder)) {
      if (isWorkspace?.(folder)) return folder;
    }
    return mirrored;
  }
}

function errorOf(
  { message, target }: CargoEvent,
  toReal: (file: string) => string,
  root: string,
): CodeError | undefined {
  if (!message?.level.startsWith("error") || message.message.startsWith("aborting due to")) return undefined;
  const { span, code, text } = readMessage(message, (file) => contains(root, toReal(file)));
  const file = toReal(span?.file_name ?? target?.src_path ?? "Cargo.toml");
  return { ...printedError(root, [file, span?.line_start, span?.column_start], code, text), path: file };
}
