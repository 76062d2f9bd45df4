// Hands an answer to a call that waits for it, in any process.
//
// The call keeps a file `<question>.<until>.<random>.waiting` fresh. Whoever answers writes `….answer` beside it, and
// then removes the first file. A call that gives up removes it too. Only one of the two can, so an answer is either
// the call's or is known not to have reached it.
import { randomBytes } from "node:crypto";
import { rmSync, statSync, unlinkSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { PlainAnswer } from "../contract/answer.js";
import { namesIn } from "../host/paths.js";
import { ensurePrivateFolder, readState, unlessGone, writeState } from "../host/state-folder.js";

/** A file that has not been touched for this long is that of a killed process. */
const STALE_AFTER_MS = 5000;
const KEPT_AFTER_END_MS = 60_000;

type StoredAnswer = PlainAnswer & { version: 1 };

const waitingFolder = (home: string): string => path.join(home, "waiting");

const answerFile = (waitingFile: string) => waitingFile.replace(/waiting$/, "answer");
const removes = (file: string) => unlessGone(() => unlinkSync(file) ?? true) ?? false;

export class WaitingCall {
  readonly #file: string;

  /** `until` is in milliseconds since 1970. */
  constructor(home: string, question: string, until: number) {
    const name = `${question}.${Math.ceil(until)}.${randomBytes(6).toString("hex")}.waiting`;
    this.#file = path.join(ensurePrivateFolder(waitingFolder(home)), name);
    writeFileSync(this.#file, "", { mode: 0o600 });
  }

  /** Call it often: it also shows that the call is alive. */
  isAnswered(): boolean {
    return unlessGone(() => utimesSync(this.#file, new Date(), new Date()) ?? false) ?? true;
  }

  /** Stops waiting, and gives the answer if one came. */
  leave(): PlainAnswer | undefined {
    if (removes(this.#file)) return undefined;
    const stored = readState<StoredAnswer>(answerFile(this.#file), 1);
    rmSync(answerFile(this.#file), { force: true });
    return stored && { answer: stored.answer, ...(stored.reason && { reason: stored.reason }) };
  }
}

/** The live calls that wait, the first to give up first. Clears away what killed processes left. */
export function waitingCalls(home: string): { question: string; until: number; file: string }[] {
  return namesIn(waitingFolder(home))
    .flatMap((name) => {
      const [question = "", time] = name.split(".");
      const [file, until] = [path.join(waitingFolder(home), name), Number(time)];
      if (Date.now() > until + KEPT_AFTER_END_MS) rmSync(file, { force: true });
      const touched = name.endsWith(".waiting") ? statSync(file, { throwIfNoEntry: false })?.mtimeMs : undefined;
      return touched !== undefined && Date.now() - touched < STALE_AFTER_MS ? [{ question, until, file }] : [];
    })
    .sort((a, b) => a.until - b.until);
}

/** "Once" goes to one of the calls that wait with this question, any other answer to all. */
export function handOver(home: string, id: string, answer: PlainAnswer): { until?: number; othersWait: boolean } {
  let until: number | undefined;
  for (const call of waitingCalls(home).filter(({ question }) => question === id)) {
    if (until !== undefined && answer.answer === "once") return { until, othersWait: true };
    writeState<StoredAnswer>(answerFile(call.file), { version: 1, ...answer });
    if (removes(call.file)) until = call.until;
    else rmSync(answerFile(call.file), { force: true });
  }
  return { until, othersWait: false };
}
