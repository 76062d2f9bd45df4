import { head, tail } from "../../../contract/wording.js";
import { ancestors } from "../../../host/paths.js";
import type { Failure, TestId } from "./failure.js";
import type { Location, SourceLocator } from "./locate-source.js";

/** Past these, failures are only counted. */
const MOST_FAILURES = 200;
const MOST_CAUSES = 500;
const MOST_NAMES = 20;
const MOST_VARIANTS = 4;
const MOST_RUNNING = 1000;
const LONGEST_MESSAGE = 8000;

const ASSERTION = /assert|expect|\bwant|\bgot\b|^Failed:/i;
const TEST_FILE = /(^|[\\/._-])(tests?|specs?|__tests__)[\\/._-]/;

/** The failures that have one place, or one error, in common. */
export interface Cause {
  location?: Location;
  /** Where the first of its tests led there, if that is in another file. */
  origin?: Location;
  unquoted?: boolean;
  count: number;
  names: string[];
  /** The first few different messages, each with the first test that gave it. */
  messages: Map<string, string>;
  /** It is no test's failure: a build error, a crash, a fixture. */
  isError: boolean;
}

export interface ListedFailure {
  name: string;
  location?: Location;
  message: string;
}

/** The results of a run, in bounded memory. */
export class Tally {
  passed = 0;
  failed = 0;
  skipped = 0;
  errors = 0;
  /** Of `failed`, those that have no cause of their own. */
  derived = 0;
  /** Tests that are done, where their results come only at the end. */
  announced = 0;
  /** The runner reported its own end. */
  finished = false;
  /** Some tests never got their turn, so the failures alone are not all that is left to run. */
  cutShort = false;
  readonly running = new Set<string>();
  readonly causes = new Map<string, Cause>();
  readonly failures: ListedFailure[] = [];
  readonly ids: (TestId & { runner: string })[] = [];
  readonly notes = new Set<string>();
  /** Of the files and folders that should give a result, those that have given none yet. */
  readonly unreached = new Set<string>();
  #runner = "";
  #locator?: SourceLocator;

  get done(): number {
    return Math.max(this.announced, this.passed + this.failed + this.skipped);
  }

  begin(runner: string, locator: SourceLocator): void {
    [this.#runner, this.#locator, this.finished] = [runner, locator, false];
    this.running.clear();
  }

  reach(file: string): void {
    if (this.unreached.size > 0) for (const each of ancestors(file)) this.unreached.delete(each);
  }

  start(name: string): void {
    // A script may start another runner after the first has ended.
    this.finished = false;
    if (this.running.size < MOST_RUNNING) this.running.add(name);
  }

  fail(failure: Failure): void {
    this.failed++;
    this.#remember(failure);
    if (failure.derived) this.derived++;
    else this.#add(failure, false);
  }

  error(failure: Failure): void {
    this.errors++;
    this.#remember(failure);
    this.#add(failure, true);
  }

  /** A warning for the reply. */
  note(text: string): void {
    if (this.notes.size < 3) this.notes.add(head(text, 300));
  }

  #remember({ id, file }: Failure): void {
    if (id === undefined || this.ids.length >= MOST_FAILURES) this.cutShort = true;
    else this.ids.push({ runner: this.#runner, id, file });
  }

  #add({ name: fullName, file, message: whole, frames = [], unquoted }: Failure, isError: boolean): void {
    const location = this.#locator?.locate(file ? [...frames, { file }] : frames);
    const name = head(fullName, 500);
    const message = bounded(whole.trim()) || "It failed with no message.";
    if (this.failures.length < MOST_FAILURES) this.failures.push({ name, location, message });

    const key = causeKey(message, location, isError);
    let cause = this.causes.get(key);
    if (!cause) {
      if (this.causes.size >= MOST_CAUSES) return;
      const origin = this.#locator?.locate(frames.toReversed());
      cause = {
        location,
        origin: origin?.file === location?.file ? undefined : origin,
        unquoted,
        count: 0,
        names: [],
        messages: new Map(),
        isError,
      };
      this.causes.set(key, cause);
    }
    cause.count++;
    if (cause.names.length < MOST_NAMES && !cause.names.includes(name)) cause.names.push(name);
    if (cause.messages.size < MOST_VARIANTS && !cause.messages.has(message)) cause.messages.set(message, name);
  }
}

/**
 * An error is known by the line that threw it, and an assertion by the line that made it. An error that surfaces in
 * the tests themselves, such as a missing function, is the same wherever it does.
 */
function causeKey(message: string, location: Location | undefined, isError: boolean): string {
  const plain = message.replace(/0x[\da-f]+/gi, "");
  if (!location?.line) return plain;
  const kind = /^[\w.]*(?:Error|Exception)\b/.exec(message)?.[0];
  if (kind && TEST_FILE.test(location.name) && !ASSERTION.test(kind) && !ASSERTION.test(head(message, 20)))
    return plain;
  return `${location.file}:${location.line} ${kind ?? (isError ? head(plain, 200) : "")}`;
}

/** Copied, since a slice would keep the whole of its source alive. */
function bounded(message: string): string {
  if (message.length <= LONGEST_MESSAGE) return message;
  return structuredClone(`${head(message, LONGEST_MESSAGE - 2000)}\n…\n${tail(message, 2000)}`);
}
