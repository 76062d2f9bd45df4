import { count, type SessionSummary, type TimelineEntry, type TimelinePage } from "@devtools-kit/core/portable";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isNarrow } from "../diff/layout.js";
import { SessionLabel, sessionName } from "../parts/labels.js";
import { Problem } from "../parts/notices.js";
import { dayOf } from "../parts/time.js";
import { linkTo, replaceSelection } from "../selection.js";
import { useResource, withQuery } from "../server/requests.js";
import { Entry, selectionOf } from "./timeline-entry.js";

const STEPS: Record<string, number> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1, Home: -Infinity, End: Infinity };
const TYPING_PAUSE_MS = 150;
const SESSIONS_AFTER_MS = 1500;

interface Props {
  /** The link of what is shown beside it. */
  selected?: string;
  /** Is given the newest entries of all sessions, whenever they are fetched. */
  onNewest(entries: TimelineEntry[]): void;
}

export function Timeline({ selected, onNewest }: Props) {
  const [filter, setFilter] = useState({ session: "", search: "" });
  const [pages, setPages] = useState<string[]>([]);
  const route = withQuery("/v1/timeline", { ...filter, before: pages.at(-1) });
  const { data, error } = useResource<TimelinePage>(route, "timeline");
  const isUnfiltered = route === "/v1/timeline";
  const list = useRef<HTMLDivElement>(null);
  const typing = useRef<ReturnType<typeof setTimeout>>(undefined);
  useLayoutEffect(() => {
    if (data && isUnfiltered) onNewest(data.entries);
  }, [data]);

  const narrow = (change: Partial<typeof filter>) => {
    setFilter((old) => ({ ...old, ...change }));
    setPages([]);
  };
  const turnTo = (next: string[]) => {
    setPages(next);
    list.current?.focus();
    list.current?.scrollTo(0, 0);
  };
  const entries = data?.entries ?? [];
  const links = entries.map(selectionOf).map((each) => each && linkTo(each));
  const tabStop = entries[selected && links.includes(selected) ? links.indexOf(selected) : links.findIndex(Boolean)];
  return (
    <section id="timeline" aria-labelledby="timeline-title">
      <div class="timeline-head">
        <h2 id="timeline-title">Timeline</h2>
        <input
          type="search"
          aria-label="Search the timeline"
          placeholder="Path, command or tool"
          onInput={({ currentTarget: { value } }) => {
            clearTimeout(typing.current);
            typing.current = setTimeout(() => narrow({ search: value }), TYPING_PAUSE_MS);
          }}
        />
        <SessionChoice chosen={filter.session} choose={(session) => narrow({ session })} />
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the links in it */}
      <div class="entries" ref={list} tabIndex={data && !tabStop && entries.length > 0 ? 0 : -1} onKeyDown={moveByKey}>
        <Problem error={error} />
        {data && entries.length === 0 && (
          <p class="quiet">{isUnfiltered ? "Nothing has happened yet." : "Nothing matches."}</p>
        )}
        {runsOf(entries).map((run) => (
          <div key={run.at(-1)?.id}>
            <h3>
              <SessionLabel {...run[0]} /> <span class="day">{dayOf(run[0].time)}</span>
            </h3>
            <ul>
              {run.map((entry) => (
                <li key={entry.id}>
                  <Entry entry={entry} selected={selected} isTabStop={entry === tabStop} />
                </li>
              ))}
            </ul>
          </div>
        ))}
        {data && data.damaged.length > 0 && (
          <p class="notice caution">
            Not listed, as the journal's record is damaged: {count(data.damaged.length, "change")}.
          </p>
        )}
        {(pages.length > 0 || data?.next) && (
          <nav class="pager" aria-label="Pages of the timeline">
            {pages.length > 1 && <PageButton turn={() => turnTo([])}>Newest</PageButton>}
            {pages.length > 0 && <PageButton turn={() => turnTo(pages.slice(0, -1))}>Newer</PageButton>}
            {data?.next && <PageButton turn={() => turnTo([...pages, data.next ?? ""])}>Older</PageButton>}
          </nav>
        )}
      </div>
    </section>
  );
}

function PageButton({ turn, children }: { turn(): void; children: string }) {
  return (
    <button type="button" class="small" onClick={turn}>
      {children}
    </button>
  );
}

/** Listing the sessions reads the whole journal, so it waits until the rest is shown, or the list is about to be used. */
function SessionChoice({ chosen, choose }: { chosen: string; choose(session: string): void }) {
  const [isWanted, setWanted] = useState(false);
  const want = () => setWanted(true);
  useLayoutEffect(() => void setTimeout(want, SESSIONS_AFTER_MS), []);
  return (
    <select
      aria-label="Session"
      value={chosen}
      onFocus={want}
      onPointerEnter={want}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      <option value="">All sessions</option>
      {isWanted && <SessionOptions />}
    </select>
  );
}

function SessionOptions() {
  const { data } = useResource<{ sessions: SessionSummary[] }>("/v1/timeline/sessions", "timeline");
  const options = data?.sessions.map(({ id, door, changes }) => (
    <option key={id} value={id}>{`${sessionName(id, door)} · ${count(changes, "change")}`}</option>
  ));
  return <>{options}</>;
}

/** Neighbouring entries of one session and day share a heading. */
function runsOf(entries: readonly TimelineEntry[]) {
  const runs: [TimelineEntry, ...TimelineEntry[]][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run?.[0].session === entry.session && dayOf(run[0].time) === dayOf(entry.time)) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

/** The list is one stop for Tab, and the arrows move within it. */
function moveByKey(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (step === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
  const links = [...(event.currentTarget as HTMLElement).querySelectorAll("a")];
  const at = links.indexOf(document.activeElement as HTMLAnchorElement);
  const next = links[Math.max(0, Math.min(links.length - 1, at + step))];
  if (!next) return;
  event.preventDefault();
  next.focus();
  // In a narrow window the detail takes the list's place, so it waits for Enter.
  if (!isNarrow.value) replaceSelection(next.hash);
}
