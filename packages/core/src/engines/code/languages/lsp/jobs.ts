import { setMaxListeners } from "node:events";
import { basename } from "node:path";
import { ToolError } from "../../../../contract/errors.js";
import type { ToolContext } from "../../../../contract/tool.js";
import { withDeadline } from "../../../../host/deadline.js";
import type { CheckRequest } from "../../check/report-builder.js";
import type { Target } from "../backend.js";
import type { SourceText } from "../sources.js";
import { Cargo } from "./cargo.js";
import type { Client } from "./client.js";
import { compare, type Examiner, examineAndRemember, isRemembered } from "./compare.js";
import { withConditionalCallers } from "./conditional-callers.js";
import { documentSymbols } from "./document-symbols.js";
import { examinerOf } from "./examine.js";
import type { Assignment } from "./find-server.js";
import { LanguageServer } from "./language-server.js";
import { definitions, implementations, references, type } from "./navigate.js";
import { Navigator } from "./navigator.js";
import { pool } from "./pool.js";
import { Project } from "./project.js";
import { rename, type Trial } from "./rename.js";

/** A question about symbols may take this many times `check_timeout`, as it has no late answer. */
const PATIENCE = 18;
const LEAST_PATIENCE_MS = 2000;

const QUESTIONS = { definitions, references, implementations, type };
type Questions = typeof QUESTIONS;

/** The projects that were asked to warm up. */
const warmed = new WeakSet<Project>();

/** What one call has a shared language server, or cargo, do. */
export class Jobs {
  constructor(
    private readonly assignment: Assignment,
    private readonly context: ToolContext,
  ) {}

  /** Starts the program, and learns the errors that the project has already. */
  async warm(path: string): Promise<void> {
    const isFirst = await this.#lend(async ({ project }) => !warmed.has(project) && Boolean(warmed.add(project)));
    if (!isFirst) return;
    const { entry, isCargo } = this.assignment;
    const { signal } = new AbortController();
    if (!isCargo && !entry.diagnoseAll) return this.#withClient([path], signal, async () => {});
    await this.#withExaminer([path], signal, async (project, examiner) => {
      if (!isRemembered(project, examiner)) await examineAndRemember(project, examiner, new Map());
    });
  }

  check(request: CheckRequest, signal: AbortSignal) {
    if (this.assignment.isCargo)
      return this.#withExaminer(pathsOf(request), signal, (project, examiner) => compare(request, project, examiner));
    return this.#withClient(pathsOf(request), signal, async (project, client) =>
      compareOn(client, project, await withConditionalCallers(request, project)),
    );
  }

  parse(source: SourceText, signal: AbortSignal) {
    return this.#asking(source.path, signal, async ({ client }) => ({
      definitions: await documentSymbols(client, source),
      errors: [],
    }));
  }

  navigate<Name extends keyof Questions>(name: Name, target: Target, signal: AbortSignal) {
    const answer = this.#asking<unknown>(target.path, signal, (navigator) => QUESTIONS[name](target, navigator));
    return answer as ReturnType<Questions[Name]>;
  }

  /** The outcome is tried on `checker`, or else on the server itself. */
  rename(target: Target & { newName: string }, signal: AbortSignal, checker?: Jobs) {
    return this.#asking(target.path, signal, (navigator) => {
      const { client, project, context } = navigator;
      const trial: Trial = async (edits) => {
        const request: CheckRequest = { ...target, edits, level: "types", onlyRenames: true, deadline: Infinity };
        return checker ? checker.check(request, context.signal) : compareOn(client, project, request);
      };
      return rename(target, navigator, trial);
    });
  }

  #asking<T>(path: string, callersSignal: AbortSignal, ask: (navigator: Navigator) => Promise<T>): Promise<T> {
    const milliseconds = Math.max(LEAST_PATIENCE_MS, this.context.settings.check_timeout * PATIENCE);
    const message = `${basename(this.assignment.program)} gave no answer in ${Math.round(milliseconds / 1000)} s. It may still be indexing.`;
    const late = new ToolError("timeout", message, "Send the call again later, or use grep_search.");
    return withDeadline({ milliseconds, late, signal: callersSignal }, ({ signal }) => {
      // Many files are parsed at once, and each parse listens.
      setMaxListeners(0, signal);
      return this.#withClient([path], signal, (project, client) =>
        ask(new Navigator(client, project, { ...this.context, signal })),
      );
    });
  }

  #withExaminer<T>(files: string[], signal: AbortSignal, job: (project: Project, examiner: Examiner) => Promise<T>) {
    if (!this.assignment.isCargo)
      return this.#withClient(files, signal, async (project, client) =>
        job(project, await examinerOf(client, project, files)),
      );
    return this.#lend((cargo) => (cargo as Cargo).use(files, signal, (examiner) => job(cargo.project, examiner)));
  }

  #withClient<T>(files: string[], signal: AbortSignal, job: (project: Project, client: Client) => Promise<T>) {
    return this.#lend((server) =>
      (server as LanguageServer).use(files, signal, (client) => job(server.project, client)),
    );
  }

  #lend<T>(use: (kept: LanguageServer | Cargo) => Promise<T>): Promise<T> {
    const { context, assignment } = this;
    const { entry, program, folder, root, isCargo } = assignment;
    const { sandbox, sandbox_network, env, language_servers } = context.settings;
    // Sessions share it unless they would run it differently.
    const key = JSON.stringify([entry.language, program, folder, sandbox, sandbox_network, env, language_servers]);
    const make = () => new (isCargo ? Cargo : LanguageServer)(new Project(entry, program, folder, root, context));
    return context.use(pool).lend(key, make, use);
  }
}

const compareOn = async (client: Client, project: Project, request: CheckRequest) =>
  compare(request, project, await examinerOf(client, project, pathsOf(request)));

const pathsOf = ({ edits }: CheckRequest) => [...new Set(edits.flatMap(({ path, from = path }) => [path, from]))];
