import path from "node:path";
import { type PlainAnswer, plainAnswer } from "../contract/answer.js";
import type { ApprovalRequest, Approver, Decision, Effect, PendingApproval } from "../contract/effects.js";
import { ToolError } from "../contract/errors.js";
import type { EventDetail, GateOutcome } from "../contract/events.js";
import type { Progress } from "../contract/result.js";
import type { Preview } from "../contract/tool.js";
import { Locator } from "../host/locator.js";
import { isConsoleOpen } from "../host/open-consoles.js";
import { contains, realLocation } from "../host/paths.js";
import { isSecret } from "../host/secrets.js";
import { untilAborted } from "../host/waiting.js";
import type { Approvals } from "./approvals.js";
import { classify } from "./classify.js";
import { type ClassifyContext, classifyLocation } from "./classify-path.js";
import { type ActDecision, type ActiveRules, judge } from "./judge.js";
import { approvalKey, questionFor, reasonFor } from "./question.js";
import { ruleAllowing } from "./rules.js";
import { saveRules } from "./saved-rules.js";

/** A wait ends this share of `max_wait` early, so that the client hears of the open question, and not of a job. */
const REPLY_MARGIN = 0.04;

export interface GateOptions extends ClassifyContext {
  /** The name that was called and, for an alias, its target. */
  tools: [string, ...string[]];
  args: Record<string, unknown>;
  workspace: string;
  active: ActiveRules;
  approvals: Approvals;
  approve?: Approver;
  hasCli: boolean;
  signal: AbortSignal;
  emit(event: EventDetail): void;
  progress(progress: Progress): void;
  /** How long a question may wait in the console. */
  maxWait: number;
}

export interface GateDecision {
  decision: Decision;
  /** The decisions that led to an ask or a deny. */
  decisions: ActDecision[];
  request(): ApprovalRequest;
}

/** The one permission gate, for the length of one call. */
export class Gate {
  outcome: GateOutcome = "allowed";
  /** In milliseconds. */
  timeAtConsole = 0;
  readonly #started = Date.now();
  /** What a person has said yes to in this call, so that a tool which comes back is not stopped twice. */
  readonly #approved = new Set<string>();
  readonly #approvedReads: { path: string; decidedBy: string }[] = [];
  /** The stored answers that this call has used up. */
  readonly #grants: PendingApproval[] = [];
  readonly #realFolders = new Map<string, string>();

  constructor(private readonly options: GateOptions) {}

  /** Decides, and asks nobody. */
  async rule({ effects, diff }: Preview): Promise<GateDecision> {
    const { tools, args, place, active } = this.options;
    const context = { ...this.options, locator: new Locator() };
    const acts = (await Promise.all(effects.map((effect) => classify(effect, context)))).flat();
    // A call with no effects can still be denied by its tool's name.
    if (acts.length === 0) acts.push({ kind: "run", situation: "read", what: `use ${tools[0]}` });
    const named =
      effects.length > 0 ? active : { ...active, rules: active.rules.filter((rule) => rule.tool !== undefined) };
    const all = acts.map((act) => judge(act, tools, named));
    const denied = all.filter(({ decision }) => decision === "deny");
    const asked = all.filter(({ decision, act }) => decision === "ask" && !this.#approved.has(approvalKey(act, diff)));
    const decisions = denied.length > 0 ? denied : asked;
    return {
      decision: decisions[0]?.decision ?? "allow",
      decisions,
      request: () => questionFor({ tool: tools[0], args, place }, { effects, diff }, decisions),
    };
  }

  /** For optional extras, such as starting a language server. A rule that allows the tool by name does not cover these. */
  async allows(effects: Effect[]): Promise<boolean> {
    const { active } = this.options;
    const general = (rules: ActiveRules["rules"]) =>
      rules.filter(({ tool, decision }) => tool === undefined || decision !== "allow");
    const narrowed = { ...active, rules: general(active.rules), saved: general(active.saved) };
    return (await new Gate({ ...this.options, active: narrowed }).rule({ effects })).decision === "allow";
  }

  async refuseDenied(effects: Effect[]): Promise<void> {
    const decided = await this.rule({ effects });
    if (decided.decision === "deny") throw this.#denial(decided);
  }

  async authorize(preview: Preview): Promise<void> {
    const decided = await this.rule(preview);
    if (decided.decision === "deny") throw this.#denial(decided);
    if (decided.decision === "allow") return;
    await this.#ask(decided);
    this.outcome = "approved";
    for (const { act, decidedBy } of decided.decisions) {
      this.#approved.add(approvalKey(act, preview.diff));
      if (act.kind === "read" && act.paths?.[0]) this.#approvedReads.push({ path: act.paths[0], decidedBy });
    }
  }

  /**
   * Whether a file's contents may be shown. Approving a folder covers what is in it, but not secrets or denied files.
   * `link: false` says that the file is no symlink, which saves a system call.
   */
  mayRead(file: string, { link = true } = {}): boolean {
    const { tools, active, place } = this.options;
    const written = place.resolve(file);
    const act = classifyLocation(
      "read",
      link ? realLocation(written) : this.#inRealFolder(written),
      written,
      this.options,
    );
    const { decision, decidedBy } = judge(act, tools, active);
    if (decision !== "ask") return decision === "allow";
    const [real = written] = act.paths ?? [];
    return this.#approvedReads.some(
      (approved) =>
        approved.path === real ||
        (approved.decidedBy === decidedBy && contains(approved.path, real) && !isSecret(real)),
    );
  }

  #inRealFolder(file: string): string {
    const folder = path.dirname(file);
    const real = this.#realFolders.get(folder) ?? realLocation(folder);
    this.#realFolders.set(folder, real);
    return real === folder ? file : path.join(real, path.basename(file));
  }

  async #ask(decided: GateDecision): Promise<void> {
    const { approvals, approve, workspace, settings, signal, tools, place, emit } = this.options;
    const request = decided.request();
    const grant = approvals.takeGrant(request.id);
    if (grant) return void this.#grants.push(grant);
    const refusal = approvals.takeRefusal(request.id);
    if (refusal) throw this.#refusal(request, refusal);
    // Listeners get a copy: the request holds the very arguments that the tool is about to use.
    const copy = (): ApprovalRequest => JSON.parse(JSON.stringify(request));
    const announce = (plain: PlainAnswer) => emit({ type: "approval", state: "answered", request: copy(), ...plain });
    emit({ type: "approval", state: "asked", request: copy() });
    const rules = [...new Set(decided.decisions.map(({ act }) => ruleAllowing(act, tools[0])))];
    const question = () => ({ request, workspace, rules, time: Date.now() });
    const post = () => approvals.post({ ...question(), cwd: place.cwd }, secretsIn(decided, request), announce);
    const waits = !approve && this.options.maxWait > 0 && isConsoleOpen(settings.home, workspace);
    const fromConsole = waits ? await this.#askConsole(question(), post) : undefined;
    if (fromConsole) {
      announce(fromConsole);
      if (fromConsole.answer === "no") throw this.#refusal(request, fromConsole.reason);
      if (fromConsole.answer === "once") this.#grants.push(question());
      return;
    }
    const answer = approve && (await untilAborted(Promise.resolve(approve(request)), signal));
    if (answer === undefined) {
      this.outcome = "asked";
      // The call will be made again, and must not stop at the questions that it has already passed.
      for (const earlier of this.#grants.splice(0)) approvals.returnGrant(earlier);
      if (!waits) post();
      // The caller of a refused read must not get the file's text by way of the diff.
      const { diff, ...withoutDiff } = request;
      const approval = decided.decisions.some(({ act }) => act.kind === "read") ? withoutDiff : request;
      const how = this.options.hasCli ? `run \`devtools approve ${request.id}\` in a terminal` : "allow it";
      const hint = `Ask the user to ${waits ? "answer in the console or " : ""}${how}, then make the same call again.`;
      throw new ToolError("approval_required", `This needs approval. ${request.reason}`, hint, { data: { approval } });
    }
    approvals.withdraw(request.id);
    const plain = plainAnswer(answer);
    announce(plain);
    if (plain.answer === "no") throw this.#refusal(request, plain.reason);
    if (plain.answer === "always") await saveRules(settings.home, workspace, rules);
  }

  async #askConsole(question: PendingApproval, post: () => void): Promise<PlainAnswer | undefined> {
    const { settings, approvals, signal, maxWait, progress } = this.options;
    const { askConsole } = await import("./ask-console.js");
    const asked = Date.now();
    const longest = maxWait * (1 - REPLY_MARGIN);
    // A call that is older than that has a client which does not give up, or goes on as a job.
    const until = (asked - this.#started < longest ? this.#started : asked) + longest;
    progress({ current: 0, message: "Waiting for an answer in the console" });
    try {
      return await askConsole(question, { home: settings.home, approvals, signal, until, post });
    } finally {
      this.timeAtConsole += Date.now() - asked;
    }
  }

  #refusal(request: ApprovalRequest, reason?: string): ToolError {
    this.outcome = "refused";
    if (reason) return new ToolError("denied", `The user said no: ${reason}`, "Do not retry; go by what they said.");
    const hint = "Do not retry or work around it; ask the user how to go on.";
    return new ToolError("denied", `The user said no. ${request.reason}`, hint);
  }

  #denial(decided: GateDecision): ToolError {
    this.outcome = "denied";
    const hint =
      "Do not work around it. Go on without it, or ask the user to change the permissions; system_info lists them.";
    return new ToolError("denied", `Not allowed. ${reasonFor(decided.decisions)}`, hint);
  }
}

/** The secret files that a question concerns. */
function secretsIn({ decisions }: GateDecision, { effects }: ApprovalRequest): string[] {
  return [
    ...decisions.flatMap(({ act }) => (act.paths?.some(isSecret) ? act.paths : [])),
    ...effects.flatMap((effect) => ("path" in effect && isSecret(effect.path) ? effect.path : [])),
  ];
}
