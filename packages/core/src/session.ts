import { type Catalog, nameOf, targetOf } from "./catalog.js";
import type { Approver, Plan } from "./contract/effects.js";
import { ToolError } from "./contract/errors.js";
import { MAX_CALLS_IN_FLIGHT } from "./contract/limits.js";
import type { ToolResult } from "./contract/result.js";
import type { CallOptions, SessionFacts, ToolDescription, ToolListing, ToolSession } from "./contract/session.js";
import type { RuleSource, Settings } from "./contract/settings.js";
import type { AnyTool } from "./contract/tool.js";
import { shorten } from "./contract/wording.js";
import { announcedRoots, isNarrowEnough, overlap } from "./host/roots.js";
import type { AuditLog } from "./pipeline/audit.js";
import { Call, type CallSetting } from "./pipeline/call.js";
import { failure, toToolError } from "./pipeline/results.js";
import { Services } from "./pipeline/services.js";
import { Turns } from "./pipeline/turns.js";
import type { Approvals } from "./policy/approvals.js";
import { Policy } from "./policy/policy.js";
import { parseRule } from "./policy/rules.js";

/** What all sessions of a registry have in common. */
export interface Shared {
  catalog: Catalog;
  approvals: Approvals;
  audit: AuditLog;
  services: Services;
  sessions: Set<Session>;
  callsInFlight: number;
}

export interface SessionSetup extends Omit<SessionFacts, "id"> {
  settings: Settings;
  rules: readonly RuleSource[];
  roots: readonly string[];
  /** The user chose the roots, so a client cannot replace them. */
  rootsAreNamed: boolean;
  approve?: Approver;
  /** For a fork: the tools that it lacks, and where its calls start. */
  without?: readonly string[];
  directory?: string;
}

export class Session implements ToolSession {
  readonly #facts: SessionFacts;
  readonly #services = new Services();
  readonly #turns = new Turns();
  readonly #running = new Map<Call, Promise<unknown>>();
  #policy: Policy;
  #closed?: Promise<void>;
  #namesAreChecked = false;

  /** @internal */
  constructor(
    protected readonly shared: Shared,
    protected readonly setup: SessionSetup,
  ) {
    const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
    this.#facts = { id, door: setup.door, oneShot: setup.oneShot };
    this.#policy = new Policy(setup.settings, setup.rules, setup.roots);
  }

  /** Real, absolute paths. */
  get roots(): readonly string[] {
    return this.#policy.roots;
  }

  /** As the user set them, before a workspace's own file tightens them. */
  get settings(): Readonly<Settings> {
    return this.setup.settings;
  }

  /**
   * Takes in the folders that a client announced. A `local` client's stand in for roots that the user did not name;
   * a `remote` client's can only narrow the server's. With none, the server's own hold again.
   */
  useClientRoots(folders: readonly string[], client: "local" | "remote"): void {
    const { settings, rules, roots, rootsAreNamed } = this.setup;
    if (client === "local" && rootsAreNamed) return;
    const announced = announcedRoots(folders);
    const chosen = client === "local" ? announced.filter(isNarrowEnough) : overlap(roots, announced);
    this.#policy = new Policy(settings, rules, chosen.length > 0 ? chosen : roots, client === "remote" ? roots : []);
  }

  /**
   * Throws if `tools` or a rule names a tool that does not exist: a misspelt deny rule would protect nothing.
   * Tools are registered after the settings are read, so the first list or call does this, unless it was done before.
   */
  checkToolNames(): void {
    if (this.#namesAreChecked) return;
    const { catalog } = this.shared;
    for (const name of this.settings.tools ?? []) catalog.requireKnown(name, "tools", { orToolset: true });
    for (const { tool, origin } of this.setup.rules.map(parseRule)) if (tool) catalog.requireKnown(tool, origin);
    this.#namesAreChecked = true;
  }

  list(): ToolListing[] {
    this.checkToolNames();
    return this.#listed().map((tool) => {
      const { name, description } = tool.definition;
      return { name, description, parameters: this.shared.catalog.parametersOf(tool, this.roots.length) };
    });
  }

  describe(name: string): ToolDescription | undefined {
    const tool = this.#find(name);
    return tool && this.shared.catalog.describe(tool, this.roots.length);
  }

  async call(name: string, args?: unknown, options: CallOptions = {}): Promise<ToolResult> {
    const started = performance.now();
    const { signal } = options;
    let call: Call | undefined;
    let result: ToolResult;
    try {
      if (++this.shared.callsInFlight > MAX_CALLS_IN_FLIGHT) {
        throw new ToolError(
          "busy",
          `${MAX_CALLS_IN_FLIGHT} calls are under way, which is the limit.`,
          "Try again when some have ended.",
        );
      }
      call = this.#prepare(name, args, options);
      if (signal?.aborted) call.cancel();
      signal?.addEventListener("abort", call.cancel);
      const running = call.run(this.#turns);
      this.#running.set(call, running);
      result = await running;
    } catch (error) {
      result = failure(error, { warnings: [], limit: this.settings.max_output || Infinity });
    } finally {
      this.shared.callsInFlight--;
      if (call) {
        this.#running.delete(call);
        signal?.removeEventListener("abort", call.cancel);
      }
    }
    const entry = {
      tool: shorten(String(name), 64),
      decision: call?.decision ?? "none",
      outcome: result.success ? "success" : result.error.code,
      duration_ms: Math.round(performance.now() - started),
      door: this.#facts.door,
      session: this.#facts.id,
      workspace: call?.workspace,
    };
    if (entry.door === "mcp") this.shared.audit.recordAfterReply(entry);
    else this.shared.audit.record(entry);
    return result;
  }

  async plan(name: string, args?: unknown): Promise<Plan> {
    try {
      return await this.#prepare(name, args, {}).plan();
    } catch (error) {
      const { code, message, hint } = toToolError(error);
      return {
        decision: "deny",
        request: { id: "", tool: name, arguments: {}, effects: [], reason: message },
        error: { code, message, hint },
      };
    }
  }

  close(): Promise<void> {
    this.#closed ??= (async () => {
      for (const call of this.#running.keys()) call.cancel();
      await Promise.allSettled(this.#running.values());
      await this.#services.close();
      this.shared.sessions.delete(this);
    })();
    return this.#closed;
  }

  /** Throws if a workspace's own settings are broken. */
  protected checkWorkspaces(): void {
    for (const root of this.roots) this.#policy.inForce(root);
  }

  protected open(setup: SessionSetup): Session {
    const session = new Session(this.shared, setup);
    this.shared.sessions.add(session);
    return session;
  }

  #prepare(name: string, args: unknown, options: CallOptions): Call {
    if (this.#closed) throw new ToolError("cancelled", "The session is closed.", "Open a new session.");
    this.checkToolNames();
    const { catalog, approvals, services } = this.shared;
    const tool = this.#find(name);
    if (!tool) throw catalog.unknown(String(name), this.#listed().map(nameOf));
    const approve = options.approve ?? this.setup.approve;
    const policy = this.#policy;
    const setting: CallSetting = {
      policy,
      approvals,
      session: this.#facts,
      directory: this.setup.directory,
      use: (service) => (service.scope === "session" ? this.#services : services).get(service, this.settings),
      fork: (directory, without) => this.#fork(policy, { approve, directory, without }),
    };
    return new Call(tool, args, setting, { approve, onProgress: options.onProgress });
  }

  #fork(policy: Policy, own: Pick<SessionSetup, "approve" | "directory"> & { without: string[] }): Session {
    const without = [...(this.setup.without ?? []), ...own.without];
    const fork = this.open({ ...this.setup, ...own, without, oneShot: false });
    fork.#policy = policy;
    return fork;
  }

  #find(name: string): AnyTool | undefined {
    const tool = this.shared.catalog.find(name);
    return tool && this.#offers(tool) ? tool : undefined;
  }

  #listed(): AnyTool[] {
    return this.shared.catalog.listed(this.settings, this.roots).filter((tool) => this.#offers(tool));
  }

  #offers(tool: AnyTool): boolean {
    return !this.setup.without?.includes(targetOf(tool));
  }
}
