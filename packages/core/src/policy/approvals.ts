import { existsSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { type PlainAnswer, plainAnswer } from "../contract/answer.js";
import type { Answer, ApprovalRequest, PendingApproval } from "../contract/effects.js";
import { systemCode, ToolError } from "../contract/errors.js";
import { DAY_MS } from "../contract/limits.js";
import type { OpenQuestions } from "../contract/registry.js";
import { INSIDE_TOOL_VARIABLE } from "../host/process/environment.js";
import { readState, writeState } from "../host/state-folder.js";
import { maskSecrets } from "./mask-secrets.js";
import { saveRules } from "./saved-rules.js";
import { handOver, waitingCalls } from "./waiting-calls.js";

const GRANT_LIFE_MS = 10 * 60_000;
const QUESTION_LIFE_MS = DAY_MS;
const MAX_QUESTIONS = 200;

/** Tells the listeners of the call that asked. */
type Announce = (answer: PlainAnswer) => void;

/** `cwd` is where the paths of its effects start. Release 0.1.0 did not store it. */
export type PostedQuestion = PendingApproval & { cwd?: string };

/** A question, or the answer to it that waits for the call to be made again. */
type Stored = PostedQuestion & { version: 1; reason?: string };

const withWait = (question: PendingApproval, waits_until: number | undefined): PendingApproval =>
  waits_until === undefined ? question : { ...question, waits_until };

const isFresh = ({ time }: Stored) => Date.now() - time <= GRANT_LIFE_MS;

export const approvalsFolder = (home: string): string => path.join(home, "approvals");

/** Open questions and unused grants, a file each, shared by every process that has the same state folder. */
export class Approvals implements OpenQuestions {
  readonly #folder: string;
  /** The questions that were asked in this process, with the values that their files leave out. */
  readonly #askedHere = new Map<string, { request: ApprovalRequest; announce: Announce }>();

  constructor(private readonly home: string) {
    this.#folder = approvalsFolder(home);
  }

  pending(): PendingApproval[] {
    return this.stored().map(({ cwd, ...stored }) => ({
      ...stored,
      request: structuredClone(this.#askedHere.get(stored.request.id)?.request) ?? stored.request,
    }));
  }

  /** The open questions as their files have them, with the values of secrets hidden. Newest first. */
  stored(): PostedQuestion[] {
    const waiting = new Map(waitingCalls(this.home).map(({ question, until }) => [question, until]));
    return this.#prune()
      .flatMap((name) => (name.endsWith(".question") && this.#read(name)) || [])
      .map((stored) => withWait(stored, waiting.get(stored.request.id)));
  }

  isOpen(id: string): boolean {
    return existsSync(path.join(this.#folder, `${id}.question`));
  }

  async answer(id: string, answer: Answer): Promise<PendingApproval> {
    refuseSelfApproval();
    const question = /^[\da-f]+$/.test(id) ? this.#read(`${id}.question`) : undefined;
    if (!question || Date.now() - question.time > QUESTION_LIFE_MS || !this.#take(id, "question")) {
      throw new ToolError(
        "not_found",
        `There is no open question ${id}.`,
        "Make the call again, and answer the id that it gives.",
      );
    }
    const { cwd, ...asked } = question;
    const plain = plainAnswer(answer);
    const answered = { ...question, time: Date.now() };
    try {
      if (plain.answer === "always") await saveRules(this.home, question.workspace, question.rules);
      const { until, othersWait } = handOver(this.home, id, plain);
      if (othersWait) this.#write(`${id}.question`, question);
      // The call that got the answer announces it.
      if (until !== undefined) return withWait(asked, until);
      if (plain.answer === "once") this.#write(`${id}.grant`, answered);
      else if (plain.reason) this.#write(`${id}.refusal`, { ...answered, reason: plain.reason });
    } catch (error) {
      this.#write(`${id}.question`, question);
      throw error;
    }
    this.#askedHere.get(id)?.announce(plain);
    this.#askedHere.delete(id);
    return asked;
  }

  /** Stores a question for `devtools approve` to answer. `secrets` are the secret files that it concerns. */
  post(question: PostedQuestion, secrets: readonly string[], announce: Announce): void {
    const request: ApprovalRequest = JSON.parse(JSON.stringify(question.request));
    this.#write(`${request.id}.question`, { ...question, request: maskSecrets(request, secrets) });
    this.#askedHere.set(request.id, { request, announce });
    const open = this.#prune();
    for (const id of this.#askedHere.keys()) if (!open.includes(`${id}.question`)) this.#askedHere.delete(id);
  }

  /** Uses up the grant for a question, if there is one. */
  takeGrant(id: string): PendingApproval | undefined {
    const grant = this.#take(id, "grant");
    return grant && isFresh(grant) ? grant : undefined;
  }

  /** Uses up the reason with which a question was refused, if there is one. */
  takeRefusal(id: string): string | undefined {
    const refusal = this.#take(id, "refusal");
    return refusal && isFresh(refusal) ? refusal.reason : undefined;
  }

  /** Puts back a grant, with the time that it had left. */
  returnGrant(grant: PendingApproval): void {
    this.#write(`${grant.request.id}.grant`, grant);
  }

  /** Drops a question that has been answered some other way. */
  withdraw(id: string): void {
    rmSync(path.join(this.#folder, `${id}.question`), { force: true });
  }

  /** Reads a file and removes it. Of two processes that race for it, only one can rename it. */
  #take(id: string, kind: "question" | "grant" | "refusal"): Stored | undefined {
    const taken = path.join(this.#folder, `${id}.${process.pid}.taken`);
    try {
      renameSync(path.join(this.#folder, `${id}.${kind}`), taken);
    } catch (error) {
      if (systemCode(error) === undefined) throw error;
      return undefined;
    }
    const stored = readState<Stored>(taken, 1);
    rmSync(taken, { force: true });
    return stored;
  }

  #read(name: string): PostedQuestion | undefined {
    const stored = readState<Stored>(path.join(this.#folder, name), 1);
    if (!stored) return undefined;
    const { request, workspace, time, rules, cwd } = stored;
    return { request, workspace, time, rules, cwd };
  }

  #write(name: string, question: Omit<Stored, "version">): void {
    writeState<Stored>(path.join(this.#folder, name), { version: 1, ...question });
  }

  /** Removes what is too old or too many, and gives the names that are left, newest first. */
  #prune(): string[] {
    if (!statSync(this.#folder, { throwIfNoEntry: false })) return [];
    const files = readdirSync(this.#folder)
      .map((name) => ({ name, time: statSync(path.join(this.#folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.time - a.time);
    const kept = files.filter(({ time }, index) => index < MAX_QUESTIONS && Date.now() - time <= QUESTION_LIFE_MS);
    for (const { name } of files.slice(kept.length)) rmSync(path.join(this.#folder, name), { force: true });
    return kept.map(({ name }) => name);
  }
}

export const isInsideTool = (): boolean => Boolean(process.env[INSIDE_TOOL_VARIABLE]);

/** Throws inside a command that a tool started: a model must not answer its own questions. */
export function refuseSelfApproval(): void {
  if (!isInsideTool()) return;
  throw new ToolError(
    "denied",
    "A command that a tool runs cannot approve anything.",
    "Ask the user to answer in a terminal of their own.",
  );
}
