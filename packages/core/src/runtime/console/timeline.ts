import type { StoredChange } from "../../changes/journal/read.js";
import type { SessionSummary, TimelineEntry, TimelinePage, TimelineQuery } from "../../contract/console.js";
import { yieldToEventLoop } from "../../host/waiting.js";
import type { CallLog } from "./call-log.js";
import { type Changes, sessionKeyOf } from "./changes.js";
import type { Checkpoints } from "./checkpoints.js";

const DEFAULT_ENTRIES = 100;
const MAX_ENTRIES = 1000;
const MAX_SESSIONS = 200;

/** A change is made into an entry only if it is on the page: that reads its verdict. */
type Item =
  | Exclude<TimelineEntry, { kind: "change" }>
  | { kind: "change"; id: string; time: string; session: string; change: StoredChange };

/** Changes, checkpoints and failed calls as one list. */
export class Timeline {
  constructor(
    private readonly changes: Changes,
    private readonly checkpoints: Checkpoints,
    private readonly calls: CallLog,
  ) {}

  async page({ session, search = "", before, limit = DEFAULT_ENTRIES }: TimelineQuery): Promise<TimelinePage> {
    await this.calls.refresh();
    const wanted = search.trim().toLowerCase();
    const items: Item[] = [];
    const damaged: string[] = [];
    let next: string | undefined;
    let isReached = before === undefined;
    for (const item of this.#items(damaged)) {
      await yieldToEventLoop();
      if (!isReached) isReached = item.id === before;
      else if (session !== undefined && item.session !== session) continue;
      else if (wanted && !this.#wordsOf(item).some((words) => words?.toLowerCase().includes(wanted))) continue;
      else if (items.length < Math.min(limit, MAX_ENTRIES)) items.push(item);
      else {
        next = items.at(-1)?.id;
        break;
      }
    }
    const changes = this.changes.entries(items.flatMap((item) => (item.kind === "change" ? item.change : [])));
    const entries = items.flatMap((item) => (item.kind === "change" ? (changes.shift() ?? []) : item));
    return { entries, next, damaged };
  }

  async sessions(): Promise<SessionSummary[]> {
    await this.calls.refresh();
    const sessions = new Map<string, SessionSummary>();
    for (const { kind, session: id, time } of this.#items([])) {
      await yieldToEventLoop();
      const summary = sessions.get(id) ?? { id, door: this.calls.doorOf(id), time, changes: 0, failed_calls: 0 };
      sessions.set(id, summary);
      if (kind === "change") summary.changes++;
      if (kind === "call") summary.failed_calls++;
    }
    return [...sessions.values()].slice(0, MAX_SESSIONS);
  }

  /** Newest first. The journal's own order is kept, even where the clock was set back. */
  *#items(damaged: string[]): Generator<Item> {
    const checkpoints = this.checkpoints.all().map((each) => ({ item: this.checkpoints.entry(each), mark: each.mark }));
    const calls = [...this.calls.failedCalls()].map((item) => ({ item, mark: Infinity }));
    const others = [...calls, ...checkpoints].sort(
      ({ item: a }, { item: b }) => Number(a.time < b.time) - Number(a.time > b.time),
    );
    let at = 0;
    for (const change of this.changes.all()) {
      if (change.damaged) {
        damaged.push(change.id);
        continue;
      }
      const { id, time, number } = change;
      // Within one millisecond, only a checkpoint's mark tells which came first.
      for (let other = others[at]; other && other.item.time >= time && other.mark >= number; other = others[++at]) {
        yield other.item;
      }
      yield { kind: "change", id, time, session: sessionKeyOf(change), change };
    }
    for (const { item } of others.slice(at)) yield item;
  }

  #wordsOf(item: Item): (string | undefined)[] {
    if (item.kind === "checkpoint") return ["checkpoint", item.name];
    if (item.kind === "call") return [item.tool, item.subject, item.outcome];
    const { id, tool, command } = item.change;
    const names = this.changes.shownSteps(item.change).map((step) => this.changes.nameOf(step));
    return [id, tool, command, ...names.flatMap(({ path, from }) => [path, from])];
  }
}
