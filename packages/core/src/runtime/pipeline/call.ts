import type { Approver, Effect, Plan } from "../../contract/effects.js";
import { ToolError } from "../../contract/errors.js";
import type { EventDetail, GateOutcome } from "../../contract/events.js";
import type { Session } from "../../contract/registry.js";
import type { Image, ToolResult } from "../../contract/result.js";
import type { SessionFacts } from "../../contract/session.js";
import type { AnyTool, ToolContext } from "../../contract/tool.js";
import { contains, placeAt, realLocation } from "../../host/paths.js";
import type { Approvals } from "../../policy/approvals.js";
import { Gate } from "../../policy/gate.js";
import type { Policy } from "../../policy/policy.js";
import { withBuiltInMiddleware } from "../middleware/built-in.js";
import type { Outcome } from "../middleware/execution.js";
import { checkArguments } from "./arguments.js";
import { callDirectory } from "./directory.js";
import { respellPaths } from "./path-arguments.js";
import type { PathQueue } from "./path-queue.js";
import type { ProgressRelay } from "./progress.js";
import { cancelledError, failure, success, toData, toToolError } from "./results.js";

/** Room kept in the reply for warnings and for a paging tool's closing line. */
const RESERVE = 400;

/** What a call gets from its session. */
export interface CallEnvironment extends Pick<ToolContext, "use" | "signal"> {
  emit(event: EventDetail): void;
  progress: Pick<ProgressRelay, "report" | "expect">;
  approve?: Approver;
  fork(directory: string, without: string[]): Session;
  /** Stands in for the process's current directory. */
  directory?: string;
  /** A user's tool may mean something else by `path`, so its paths are not respelt. */
  builtIn: boolean;
  policy: Policy;
  approvals: Approvals;
  session: SessionFacts;
}

/** One call: arguments → effects → permission → execute → render → budget. The constructor throws on bad arguments. */
export class Call {
  readonly #args: Record<string, unknown>;
  readonly #gate: Gate;
  readonly #context: ToolContext;
  readonly #warnings: string[] = [];
  readonly #images: Image[] = [];
  readonly #limit: number;
  #effects: Effect[] = [];

  constructor(
    private readonly tool: AnyTool,
    sent: unknown,
    private readonly environment: CallEnvironment,
  ) {
    const { policy, approvals, session, use, fork, directory, approve, signal, emit, progress } = environment;
    const { name } = tool.definition;
    const warn = (message: string) => void (this.#warnings.includes(message) || this.#warnings.push(message));
    const { args: checked, repoPath } = checkArguments(sent, tool.definition, warn);
    const { roots } = policy;
    const { cwd, workspace } = callDirectory(roots, repoPath, directory);
    const { active, settings } = policy.inForce(workspace);
    const place = placeAt(cwd);
    const args = environment.builtIn ? respellPaths(checked, tool.definition, place, warn) : checked;
    const tools: [string, ...string[]] = tool.aliasOf ? [name, tool.aliasOf] : [name];
    const asked = repoPath === undefined ? args : { ...args, repo_path: repoPath };
    const gate = new Gate({
      tools,
      args: asked,
      place,
      roots,
      workspace,
      settings,
      active,
      approvals,
      approve,
      hasCli: session.hasCli,
      signal,
      emit,
      progress: (report) => progress.report(report),
      maxWait: settings.max_wait,
    });
    this.#args = args;
    this.#gate = gate;
    this.#limit = tool.unbudgeted || settings.max_output === 0 ? Infinity : settings.max_output;
    this.#context = {
      ...place,
      roots,
      workspace,
      settings,
      session,
      signal,
      use,
      emit,
      fork({ without = [], onEvent } = {}) {
        const forked = fork(cwd, without);
        if (onEvent) forked.on("event", onEvent);
        return forked;
      },
      tool: name,
      budget: Math.min(Number.MAX_SAFE_INTEGER, Math.max(this.#limit - RESERVE, Math.floor(this.#limit / 2))),
      progress: (report) => progress.report(report),
      warn,
      attach: (image) => void this.#images.push(image),
      authorize: (preview) => gate.authorize({ ...preview, effects: this.#withDirectory(preview.effects) }),
      refuseDenied: (effects) => gate.refuseDenied(effects),
      allows: (effects) => gate.allows(effects),
      mayRead: (path, how) => gate.mayRead(path, how),
      timeAtConsole: () => gate.timeAtConsole,
      rules: () => [...active.rules, ...active.saved].map(({ decision, rule, origin }) => ({ decision, rule, origin })),
    };
  }

  get decision(): GateOutcome {
    return this.#gate.outcome;
  }

  get workspace(): string {
    return this.#context.workspace;
  }

  /** The declared effects, with their paths as a result would show them. */
  shownEffects(): Effect[] {
    const { display, resolve } = this.#context;
    return this.#effects.map((each) => ("path" in each ? { ...each, path: display(resolve(each.path)) } : each));
  }

  async run(queue: PathQueue): Promise<ToolResult> {
    const context = this.#context;
    const outcome = await this.#caught(() => {
      const touched = this.tool.touches?.(this.#args, context) ?? [];
      const paths = touched.map((path) => realLocation(context.resolve(path)));
      return queue.take(paths, () => this.#authorizeAndExecute());
    });
    const images = this.#images.length > 0 ? await this.#imagesForModels() : [];
    const extras = { warnings: this.#warnings, limit: this.#limit };
    return outcome.error ? failure(outcome.error, extras) : success(outcome.data, outcome.text, images, extras);
  }

  async plan(): Promise<Plan> {
    let ruling = await this.#declaredEffects()
      .then((effects) => this.#gate.rule({ effects }))
      .catch((error) => Promise.reject(this.#asToolError(error)));
    if (ruling.decision === "deny" || !this.tool.preview)
      return { decision: ruling.decision, request: ruling.request() };
    let stopped = false;
    // A tool may come to the gate while it plans. That must neither ask anybody nor go on without permission.
    const authorize: ToolContext["authorize"] = async (preview) => {
      const interim = await this.#gate.rule(preview);
      if (interim.decision === "allow") return;
      [ruling, stopped] = [interim, true];
      throw new ToolError("denied", interim.request().reason);
    };
    try {
      ruling = await this.#gate.rule(await this.tool.preview(this.#args, { ...this.#context, authorize }));
      return { decision: ruling.decision, request: ruling.request() };
    } catch (error) {
      const { code, message, hint } = this.#asToolError(error);
      return {
        decision: ruling.decision,
        request: ruling.request(),
        ...(!stopped && { error: { code, message, hint } }),
      };
    }
  }

  async #authorizeAndExecute(): Promise<Outcome> {
    const { tool } = this;
    const context = this.#context;
    context.signal.throwIfAborted();
    const effects = await this.#declaredEffects();
    this.#effects = effects;
    await (tool.preview ? this.#gate.refuseDenied(effects) : this.#gate.authorize({ effects }));
    const execution = { tool, args: this.#args, effects, context };
    return withBuiltInMiddleware(execution, () => this.#caught(() => this.#execute()));
  }

  async #execute(): Promise<Outcome> {
    const { tool } = this;
    const context = this.#context;
    context.signal.throwIfAborted();
    this.#announceEstimate();
    const output = await tool.execute(this.#args, context);
    const data = toData(output);
    const text = tool.render?.(output, this.#args, context);
    return { data, text: text ?? (typeof output === "string" ? output : JSON.stringify(data)) };
  }

  async #imagesForModels(): Promise<Image[]> {
    const { withCopyForModel } = await import("../../engines/files/read/scale-image.js");
    return Promise.all(this.#images.map((image) => withCopyForModel(image, this.#context.warn)));
  }

  #announceEstimate(): void {
    try {
      this.environment.progress.expect(this.tool.estimate?.(this.#args, this.#context) ?? 0);
    } catch {
      // Whatever is wrong, `execute` will say it better.
    }
  }

  /** The one place where what a tool throws becomes a value. */
  async #caught(work: () => Promise<Outcome>): Promise<Outcome> {
    try {
      return await work();
    } catch (error) {
      return { error: this.#asToolError(error) };
    }
  }

  #asToolError(error: unknown): ToolError {
    const interrupted = this.#context.signal.aborted && !(error instanceof ToolError);
    return interrupted ? cancelledError() : toToolError(error, this.#context.display);
  }

  async #declaredEffects(): Promise<Effect[]> {
    return this.#withDirectory(
      this.tool.effects ? await this.tool.effects(this.#args, this.#context) : [{ kind: "run" }],
    );
  }

  /** `repo_path` never adds a root: a program that runs outside the roots can change what is there. */
  #withDirectory(effects: Effect[]): Effect[] {
    const { cwd, roots } = this.#context;
    const runsOutside = effects.some(({ kind }) => kind === "run") && !roots.some((root) => contains(root, cwd));
    return runsOutside ? [...effects, { kind: "write", path: cwd }] : effects;
  }
}
