import type { Effect, Plan } from "../contract/effects.js";
import { ToolError } from "../contract/errors.js";
import type { Image, ToolResult } from "../contract/result.js";
import type { CallOptions, SessionFacts, ToolSession } from "../contract/session.js";
import type { AnyTool, ToolContext } from "../contract/tool.js";
import { contains, placeAt, realLocation } from "../host/paths.js";
import { recoverInterrupted } from "../host/write/recover.js";
import type { Approvals } from "../policy/approvals.js";
import { Gate, type GateOutcome } from "../policy/gate.js";
import type { Policy } from "../policy/policy.js";
import { checkArguments } from "./arguments.js";
import { callDirectory } from "./directory.js";
import { ProgressRelay } from "./progress.js";
import { failure, success, toData, toToolError } from "./results.js";
import type { Turns } from "./turns.js";

/** Room kept in the reply for warnings and for a paging tool's closing line. */
const RESERVE = 400;

/** How long a cancelled tool has to hand in what it has. One that ignores the signal is then left behind. */
const GRACE_MS = 5000;

/** What a session lends to each of its calls. */
export interface CallSetting extends Pick<ToolContext, "use"> {
  fork(directory: string, without: string[]): ToolSession;
  /** Stands in for the process's current directory. */
  directory?: string;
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
  readonly #controller = new AbortController();
  #progress?: ProgressRelay;
  #giveUpSoon?: () => void;

  constructor(
    private readonly tool: AnyTool,
    sent: unknown,
    { policy, approvals, session, use, fork, directory }: CallSetting,
    private readonly options: Omit<CallOptions, "signal">,
  ) {
    const { name } = tool.definition;
    const { args, repoPath } = checkArguments(sent, tool.definition);
    const { roots } = policy;
    const { cwd, workspace } = callDirectory(roots, repoPath, directory);
    const { law, settings } = policy.inForce(workspace);
    const { approve } = options;
    const { signal } = this.#controller;
    const place = placeAt(cwd);
    const tools: [string, ...string[]] = tool.aliasOf ? [name, tool.aliasOf] : [name];
    const asked = repoPath === undefined ? args : { ...args, repo_path: repoPath };
    const gate = new Gate({ tools, args: asked, place, roots, workspace, settings, law, approvals, approve, signal });
    this.#args = args;
    this.#gate = gate;
    this.#limit = tool.unbudgeted || settings.max_output === 0 ? Infinity : settings.max_output;
    // No spread: V8 gives `{ ...a, b }` a new shape each time, which slows all that reads it.
    this.#context = {
      cwd,
      resolve: place.resolve,
      display: place.display,
      roots,
      workspace,
      settings,
      session,
      signal,
      use,
      fork: ({ without = [] } = {}) => fork(cwd, without),
      tool: name,
      budget: Math.min(Number.MAX_SAFE_INTEGER, Math.max(this.#limit - RESERVE, Math.floor(this.#limit / 2))),
      progress: (progress) => this.#progress?.report(progress),
      warn: (message) => void (this.#warnings.includes(message) || this.#warnings.push(message)),
      attach: (image) => void this.#images.push(image),
      authorize: (preview) => gate.authorize({ ...preview, effects: this.#withDirectory(preview.effects) }),
      refuseDenied: (effects) => gate.refuseDenied(effects),
      mayRead: (path, how) => gate.mayRead(path, how),
      rules: () => [...law.rules, ...law.saved].map(({ decision, rule, origin }) => ({ decision, rule, origin })),
    };
  }

  get decision(): GateOutcome {
    return this.#gate.outcome;
  }

  get workspace(): string {
    return this.#context.workspace;
  }

  readonly cancel = (): void => {
    if (this.#context.signal.aborted) return;
    this.#controller.abort();
    this.#giveUpSoon?.();
  };

  async run(turns: Turns): Promise<ToolResult> {
    const { tool } = this;
    const context = this.#context;
    const extras = { warnings: this.#warnings, limit: this.#limit };
    this.#progress = new ProgressRelay(tool.definition.name, this.options.onProgress);
    try {
      const touched = tool.touches?.(this.#args, context).map((path) => realLocation(context.resolve(path))) ?? [];
      const output = await this.#withGrace(turns.take(touched, () => this.#execute()));
      const data = toData(output);
      const text =
        tool.render?.(output, this.#args, context) ?? (typeof output === "string" ? output : JSON.stringify(data));
      return success(data, text, this.#images, extras);
    } catch (error) {
      const interrupted = context.signal.aborted && !(error instanceof ToolError);
      return failure(
        interrupted ? new ToolError("cancelled", "The call was cancelled.") : toToolError(error, context.display),
        extras,
      );
    } finally {
      this.#progress.stop();
    }
  }

  async plan(): Promise<Plan> {
    const declared = { effects: await this.#declaredEffects() };
    let ruling = await this.#gate.rule(declared);
    if (ruling.decision === "deny" || !this.tool.preview)
      return { decision: ruling.decision, request: ruling.request() };
    let stopped = false;
    // A tool may come to the gate while it plans. That must neither ask anybody nor go on without leave.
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
      const { code, message, hint } = toToolError(error, this.#context.display);
      return {
        decision: ruling.decision,
        request: ruling.request(),
        ...(!stopped && { error: { code, message, hint } }),
      };
    }
  }

  #withGrace<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#giveUpSoon = () => {
        const timer = setTimeout(reject, GRACE_MS, this.#context.signal.reason);
        const stop = () => clearTimeout(timer);
        work.then(stop, stop);
      };
      work.then(resolve, reject);
    });
  }

  async #execute(): Promise<unknown> {
    const { tool } = this;
    const context = this.#context;
    context.signal.throwIfAborted();
    await recoverInterrupted(context);
    const effects = await this.#declaredEffects();
    await (tool.preview ? this.#gate.refuseDenied(effects) : this.#gate.authorize({ effects }));
    context.signal.throwIfAborted();
    if (this.options.onProgress && tool.estimate) this.#progress?.expect(tool.estimate(this.#args, context));
    return tool.execute(this.#args, context);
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
