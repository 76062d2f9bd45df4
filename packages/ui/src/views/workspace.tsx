import { count, type Question, type TimelineEntry, type WorkspaceFacts } from "@devtools-kit/core/portable";
import { useEffect, useRef, useState } from "preact/hooks";
import { isNarrow } from "../diff/layout.js";
import { Toast } from "../parts/notices.js";
import { visibleName } from "../parts/text.js";
import { linkTo, type Selection, selection } from "../selection.js";
import { useResource } from "../server/requests.js";
import { useStore } from "../store.js";
import { Bar } from "./bar.js";
import { Change } from "./change.js";
import { Checkpoint } from "./checkpoint.js";
import { Command, CommandList } from "./commands.js";
import { Questions } from "./questions.js";
import { Rules } from "./rules.js";
import { Timeline } from "./timeline.js";
import { selectionOf } from "./timeline-entry.js";
import { Todos } from "./todos.js";
import { Welcome } from "./welcome.js";

const DETAILS = { changes: Change, checkpoints: Checkpoint, commands: Command };

export function Workspace() {
  const { data: workspace } = useResource<WorkspaceFacts>("/v1/workspace");
  const questions = useResource<{ questions: Question[] }>("/v1/questions", "questions");
  const chosen = useStore(selection);
  const hasOneColumn = useStore(isNarrow);
  // Until something is chosen, the newest change stays in view: if it followed later ones, so would its Undo button.
  const [first, setFirst] = useState<Selection | "none">();
  const onNewest = (entries: TimelineEntry[]) => {
    const newest = entries.find(({ kind }) => kind === "change") ?? entries.find(({ kind }) => kind === "checkpoint");
    setFirst((old) =>
      typeof old === "object" && old.kind === "changes" ? old : ((newest && selectionOf(newest)) ?? "none"),
    );
  };
  const shown = chosen ?? (typeof first === "object" && !hasOneColumn ? first : undefined);
  const link = shown && linkTo(shown);
  const Detail = shown && DETAILS[shown.kind];

  const detail = useRef<HTMLElement>(null);
  useEffect(() => {
    detail.current?.scrollTo(0, 0);
    if (hasOneColumn && chosen) detail.current?.focus();
  }, [link]);

  const open = questions.data?.questions.length ?? 0;
  const name = workspace?.roots.map((root) => visibleName(root.split(/[\\/]/).at(-1) || root)).join(", ");
  useEffect(() => {
    document.title = `${open > 0 ? `(${open}) ` : ""}${name ? `${name} · ` : ""}devtools-kit console`;
  }, [open, name]);

  return (
    <>
      <Bar workspace={workspace && { ...workspace, name }} />
      <main class={`console ${chosen ? "has-choice" : ""}`} tabIndex={-1}>
        <p class="unseen" role="status">
          {open > 0 && count(open, "open question")}
        </p>
        <Questions {...questions} />
        <Timeline selected={link} onNewest={onNewest} />
        <section
          id="detail"
          ref={detail}
          tabIndex={shown ? -1 : 0}
          aria-label="Details"
          hidden={!shown && first !== "none"}
        >
          {chosen && (
            <a class="back" href="#/">
              ← Timeline
            </a>
          )}
          {Detail ? <Detail key={link} id={shown.id} /> : <Welcome workspace={workspace} />}
        </section>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so it must take the focus */}
        <section id="side" tabIndex={0} aria-label="Tasks, commands and rules">
          <Todos />
          <CommandList selected={link} />
          <Rules />
        </section>
        <Toast />
      </main>
    </>
  );
}
