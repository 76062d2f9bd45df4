import { randomBytes } from "node:crypto";
import { badSignalError } from "../contract/call-options.js";
import type { Approver, Plan } from "../contract/effects.js";
import { ToolError } from "../contract/errors.js";
import type { EventListener } from "../contract/events.js";
import { MAX_CALLS_IN_FLIGHT } from "../contract/limits.js";
import type { Middleware } from "../contract/middleware.js";
import type { OpenQuestions, Session } from "../contract/registry.js";
import type { ToolResult } from "../contract/result.js";
import type { CallOptions, SessionFacts, SessionTraits, ToolDescription, ToolListing } from "../contract/session.js";
import type { RuleSource, Settings } from "../contract/settings.js";
import type { AnyTool } from "../contract/tool.js";
import { typedTools } from "../contract/typed-tools.js";
import { contains } from "../host/paths.js";
import { programEnvironment } from "../host/process/environment.js";
import { announcedRoots, currentDirectory, isNarrowEnough, overlap } from "../host/roots.js";
import { settlesWithin } from "../host/waiting.js";
import type { Approvals } from "../policy/approvals.js";
import { Policy } from "../policy/policy.js";
import { parseRule } from "../policy/rules.js";
import { Catalog, nameOf, profileNamed, targetOf } from "./catalog.js";
import { CONSOLE_SESSION, type ConsoleAccess, type PersonOptions } from "./console/access.js";
import { EventStream } from "./events.js";
import { noteFailure } from "./failure-notes.js";
import { runChain } from "./middleware/chain.js";
import { Call, type CallEnvironment } from "./pipeline/call.js";
import { PathQueue } from "./pipeline/path-queue.js";
import { failure, toToolError } from "./pipeline/results.js";
import { GRACE_MS, RunningCall } from "./running-call.js";
import { Services } from "./services.js";
import { SlowCall } from "./slow-call.js";

const PERSON_CHECK_WAIT_MS = 300;

/** What all sessions of a registry have in common. */
export interface Shared {
  approvals: Approvals;
  middleware: Middleware[];
  services: Services;
  sessions: Set<Session>;
  callsInFlight: number;
}

export interface SessionSetup {
  catalog: Catalog;
  traits: SessionTraits;
  settings: Settings;
  rules: readonly RuleSource[];
  roots: readonly string[];
  /** The user chose the roots, so a client cannot replace them. */
  rootsAreNamed: boolean;
  approve?: Approver;
  /** The tools and toolsets that the session was narrowed to. */
  only?: readonly string[];
  /** For a fork: the tools that it lacks, and where its calls start. */
  without?: readonly string[];
  directory?: string;
}

/** The settings of one call, as JSON. */
export type Caller = Pick<SessionSetup, "settings" | "rules" | "roots" | "directory">;

export const callerOf = (session: Session): Caller => (session as LocalSession).caller();

export const calledBy = (session: Session, caller: Caller): Session => (session as LocalSession).calledBy(caller);

export const consoleAccessOf = (session: Session): ConsoleAccess => (session as LocalSession).consoleAccess();

const closedError = () => new ToolError("cancelled", "The session is closed.", "Open a new session.");

/** What a session remembers, whatever the settings of its calls. */
class SessionState {
  readonly services = new Services();
  readonly queue = new PathQueue();
  readonly #underWay = new Map<Promise<unknown>, RunningCall>();
  closed?: Promise<void>;

  constructor(
    readonly events = new EventStream(),
    readonly id = Date.now().toString(36) + randomBytes(4).toString("hex"),
  ) {}

  /** Until `work` settles, closing the session cancels `call` and waits for it. */
  track<T>(call: RunningCall, work: Promise<T>): Promise<T> {
    this.#underWay.set(work, call);
    return work.finally(() => this.#underWay.delete(work));
  }

  async cancelAll(): Promise<void> {
    for (const call of this.#underWay.values()) call.cancel();
    await settlesWithin(Promise.allSettled(this.#underWay.keys()), GRACE_MS);
  }
}

/** A session in this process. */
export class LocalSession implements Session {
  readonly id: string;
  readonly tools = typedTools(this);
  readonly #state: SessionState;
  readonly #facts: SessionFacts;
  #policy: Policy;
  #namesAreChecked = false;

  constructor(
    protected readonly shared: Shared,
    protected readonly setup: SessionSetup,
    state = new SessionState(),
  ) {
    this.id = state.id;
    this.#state = state;
    this.#facts = { id: this.id, ...setup.traits };
    this.#policy = new Policy(setup.settings, setup.rules, setup.roots);
  }

  get roots(): readonly string[] {
    return this.#policy.roots;
  }

  get settings(): Readonly<Settings> {
    return this.setup.settings;
  }

  get approvals(): OpenQuestions {
    return this.shared.approvals;
  }

  on(name: "event", listener: EventListener): () => void {
    if (name === "event" && typeof listener === "function") return this.#state.events.subscribe(listener);
    throw new ToolError("invalid_arguments", 'on takes "event" and a function.', "Tell events apart by event.type.");
  }

  useClientRoots(folders: readonly string[], client: "local" | "remote"): void {
    const { settings, rules, roots, rootsAreNamed } = this.setup;
    if (client === "local" && rootsAreNamed) return;
    const announced = announcedRoots(folders);
    const chosen = client === "local" ? announced.filter(isNarrowEnough) : overlap(roots, announced);
    this.#policy = new Policy(settings, rules, chosen.length > 0 ? chosen : roots, client === "remote" ? roots : []);
  }

  checkToolNames(): void {
    if (this.#namesAreChecked) return;
    const { catalog } = this.setup;
    for (const name of this.settings.tools ?? []) catalog.requireKnown(name, "tools", { orToolset: true });
    for (const { tool, origin } of this.setup.rules.map(parseRule)) if (tool) catalog.requireKnown(tool, origin);
    this.#namesAreChecked = true;
  }

  list(): ToolListing[] {
    this.checkToolNames();
    return this.#listed().map((tool) => {
      const { name, description } = tool.definition;
      return { name, description, parameters: this.setup.catalog.parametersOf(tool, this.roots.length) };
    });
  }

  callable(): string[] {
    return this.setup.catalog.names().filter((name) => this.#find(name));
  }

  describe(name: string): ToolDescription | undefined {
    const tool = this.#find(name);
    return tool && this.setup.catalog.describe(tool, this.roots.length);
  }

  async call(name: string, args?: unknown, given?: CallOptions): Promise<ToolResult> {
    const options = given ?? {};
    const badSignal = badSignalError(options);
    if (badSignal) return this.#failure(badSignal);
    const running = new RunningCall(String(name), this.#facts, this.#state.events);
    const slow = this.#mayBecomeJob(name) ? new SlowCall(name, running, this.settings.max_wait) : undefined;
    const approver = options.approve ?? this.setup.approve;
    const approve = slow ? slow.asking(approver) : approver;
    const runTool = async (sent: unknown) => {
      try {
        const call = this.#prepare(name, sent, running, approve);
        running.judged = call;
        return this.setup.catalog.inCallersTerms(name, await call.run(this.#state.queue));
      } catch (error) {
        return this.#failure(error);
      }
    };
    const execute = (sent: unknown) =>
      this.#state.track(
        running,
        running.attempt(() => runTool(sent)),
      );
    const session = { id: this.id, door: this.#facts.door };
    const call = { id: running.id, tool: String(name), session, signal: running.signal };
    const refusal = this.#refusal();
    this.shared.callsInFlight++;
    const result = running.run(
      async () => (refusal ? this.#failure(refusal) : runChain(this.shared.middleware, call, args, execute)),
      options,
    );
    void result.then((outcome) => outcome.success || noteFailure(this.settings.home, this.#facts, running, outcome));
    const ended = this.#state.track(running, result).finally(() => this.shared.callsInFlight--);
    return slow ? slow.resultOrJob(ended, (service) => this.#state.services.get(service, this.settings)) : ended;
  }

  async plan(name: string, args?: unknown): Promise<Plan> {
    try {
      // A plan is no call: nobody is asked, and nobody hears of it.
      const running = new RunningCall(String(name), this.#facts, new EventStream());
      return await this.#state.track(running, this.#prepare(name, args, running).plan());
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
    this.#state.closed ??= (async () => {
      await this.#state.cancelAll();
      await this.#state.services.close();
      this.shared.sessions.delete(this);
    })();
    return this.#state.closed;
  }

  /** What another process needs to make a call as this session would. */
  caller(): Caller {
    const { settings, rules, roots } = this.setup;
    const cwd = currentDirectory();
    const directory = cwd !== undefined && roots.some((root) => contains(root, cwd)) ? cwd : roots[0];
    return { settings: { ...settings, env: programEnvironment(settings) }, rules, roots, directory };
  }

  /** This session's files, jobs and history, under that caller's settings and rules alone. It needs no closing. */
  calledBy(caller: Caller): Session {
    const catalog = this.setup.catalog.withChoice(caller.settings.tools, profileNamed(caller.settings.profile));
    return new LocalSession(this.shared, { ...this.setup, ...caller, catalog }, this.#state);
  }

  consoleAccess(): ConsoleAccess {
    return {
      settings: this.settings,
      policy: this.#policy,
      approvals: this.shared.approvals,
      use: (service) => this.shared.services.get(service, this.settings),
      openForPerson: (options) => this.#openForPerson(options),
    };
  }

  /** Throws if a workspace's own settings are broken. */
  protected checkWorkspaces(): void {
    for (const root of this.roots) this.#policy.inForce(root);
  }

  protected open(setup: SessionSetup, id?: string): LocalSession {
    const session = new LocalSession(this.shared, setup, new SessionState(new EventStream(this.#state.events), id));
    this.shared.sessions.add(session);
    return session;
  }

  /** Only where the client can be told the result later, by shell_job. */
  #mayBecomeJob(name: string): boolean {
    const { clientTimesOut, oneShot } = this.#facts;
    if (!clientTimesOut || oneShot || this.settings.max_wait === 0) return false;
    return this.#find(name)?.keepsToMaxWait !== true && this.#find("shell_job") !== undefined && !this.settings.profile;
  }

  #refusal(): ToolError | undefined {
    if (this.#state.closed) return closedError();
    if (this.shared.callsInFlight < MAX_CALLS_IN_FLIGHT) return undefined;
    const message = `${MAX_CALLS_IN_FLIGHT} calls are under way, which is the limit.`;
    return new ToolError("busy", message, "Try again when some have ended.");
  }

  #failure(error: unknown): ToolResult {
    return failure(error, { warnings: [], limit: this.settings.max_output || Infinity });
  }

  #prepare(name: string, args: unknown, { signal, emit, progress }: RunningCall, approve?: Approver): Call {
    if (this.#state.closed) throw closedError();
    this.checkToolNames();
    const { approvals, services } = this.shared;
    const { catalog } = this.setup;
    const tool = this.#find(name);
    if (!tool) throw catalog.unknown(String(name), this.#listed().map(nameOf));
    const policy = this.#policy;
    const environment: CallEnvironment = {
      signal,
      emit,
      progress,
      approve,
      policy,
      approvals,
      session: this.#facts,
      directory: this.setup.directory,
      builtIn: this.setup.catalog.isBuiltIn(tool),
      use: (service) => (service.scope === "session" ? this.#state.services : services).get(service, this.settings),
      fork: (directory, without) => this.#fork(policy, { approve, directory, without }),
    };
    return new Call(tool, args, environment);
  }

  #fork(policy: Policy, own: Pick<SessionSetup, "approve" | "directory"> & { without: string[] }): Session {
    const without = [...(this.setup.without ?? []), ...own.without];
    // The call that forks is the one that a client waits for.
    const traits = { ...this.setup.traits, oneShot: false, clientTimesOut: false };
    const fork = this.open({ ...this.setup, ...own, without, traits });
    fork.#policy = policy;
    const { parent = this.#facts.oneShot ? null : this.id } = this.#facts;
    fork.#facts.parent = parent;
    return fork;
  }

  #openForPerson({ tool, parent, workspace, approve }: PersonOptions): Session {
    this.checkToolNames();
    const catalog = new Catalog([], undefined);
    catalog.register(tool);
    const traits = { ...this.setup.traits, door: "rest" as const, oneShot: false, clientTimesOut: false };
    // The journal takes the first root that holds the directory for the workspace.
    const roots = [...new Set([workspace, ...this.roots])];
    // A person does not wait for a slow check: its verdict reaches the timeline when it is there.
    const settings = { ...this.settings, check_timeout: Math.min(this.settings.check_timeout, PERSON_CHECK_WAIT_MS) };
    const setup = { ...this.setup, catalog, traits, roots, settings, approve, directory: workspace };
    const session = this.open(setup, CONSOLE_SESSION);
    session.#facts.parent = parent;
    session.#namesAreChecked = true;
    return session;
  }

  #find(name: string): AnyTool | undefined {
    const tool = this.setup.catalog.find(name);
    return tool && this.#offers(tool) ? tool : undefined;
  }

  #listed(): AnyTool[] {
    const { catalog, only = [] } = this.setup;
    const named = only.flatMap((name) => catalog.find(name) ?? []);
    return [...new Set([...catalog.listed(this.settings, this.roots), ...named])].filter((tool) => this.#offers(tool));
  }

  #offers(tool: AnyTool): boolean {
    const { catalog, only, without } = this.setup;
    return !without?.includes(targetOf(tool)) && (!only || catalog.isAmong(tool, only));
  }
}
