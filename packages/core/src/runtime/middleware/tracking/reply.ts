// How a tracked change is told: in a reply's data and text, to listeners, and to the session's memory of files.
import { rememberCommand } from "../../../changes/outside-changes.js";
import { seenFiles } from "../../../changes/seen-files.js";
import type { TrackedChange, Tracker } from "../../../changes/tracking/tracker.js";
import { messageOf, ToolError } from "../../../contract/errors.js";
import type { ToolData } from "../../../contract/result.js";
import type { AnyTool, ToolContext } from "../../../contract/tool.js";
import { count, onOneLine, shorten, someOf } from "../../../contract/wording.js";
import { jsonSchemaOf } from "../../pipeline/schemas.js";
import type { Execution, Outcome } from "../execution.js";

const NAMES_SHOWN = 5;
const CHANGES_SHOWN = 5;
const MAX_NOT_UNDOABLE = 1000;

/** What one look at the disk found. With `failure`, nothing is known. */
export type News = TrackedChange & { failure?: string };

export function failedNews(error: unknown, { roots, display }: ToolContext): News {
  const failure = shorten(messageOf(error), 300).replace(/\.$/, "");
  return { change_id: null, files: [], not_undoable: roots.map(display), steps: [], movedHeads: [], failure };
}

/** Never rejects. */
export async function collectNews(tracker: Tracker, context: ToolContext, only?: readonly string[]): Promise<News> {
  try {
    const change = await tracker.collect(only);
    const { change_id, files } = change;
    if (change_id !== null) context.emit({ type: "change", change_id, files: structuredClone(files) });
    return change;
  } catch (error) {
    return failedNews(error, context);
  }
}

export const isWorthTelling = ({ change_id, not_undoable }: News) => change_id !== null || not_undoable.length > 0;

const dataOf = (outcome: Outcome): ToolData | undefined => (outcome.error ? outcome.error.data : outcome.data);

export function jobIdIn(outcome: Outcome): string | undefined {
  const id = dataOf(outcome)?.job_id;
  return typeof id === "string" ? id : undefined;
}

/** `all` is oldest first. Only a job has more than one. */
export function addToReply(outcome: Outcome, all: readonly News[], { tool, context }: Execution): Outcome {
  const news = all.filter(isWorthTelling);
  const declared = declaredFields(tool);
  const own = dataOf(outcome);
  if (news.length === 0 && !(own && "not_undoable" in declared)) return outcome;
  for (const { steps } of news) rememberCommand(context.use(seenFiles), steps);

  // A tool that has a `change_id` or `files` of its own keeps them.
  const isTaken = (name: string) =>
    "not_undoable" in declared ? name === "files" && "changed_files" in declared : name in { ...declared, ...own };
  const ids = news.flatMap(({ change_id }) => change_id ?? []);
  const lost = [...new Set(news.flatMap(({ not_undoable }) => not_undoable))];
  const files = new Map(news.flatMap(({ files }) => files).map((file) => [file.path, file]));
  const data = {
    ...own,
    [isTaken("change_id") ? "command_change_id" : "change_id"]: ids.at(-1) ?? null,
    [isTaken("files") ? "changed_files" : "files"]: [...files.values()],
    ...(ids.length > 1 && { earlier_change_ids: ids.slice(0, -1) }),
    ...(lost.length > 0 && { not_undoable: lost.slice(0, MAX_NOT_UNDOABLE) }),
  };
  // Another server's tool keeps that server's text.
  const note = tool.aliasOf === undefined ? describe(news, context) : "";
  const withNote = (text = "") => [text.replace(/\n$/, ""), note].filter(Boolean).join("\n");
  if (!outcome.error) return { data, text: note ? withNote(outcome.text) : outcome.text };
  const { code, message, hint, detail } = outcome.error;
  return { error: new ToolError(code, message, hint, { data, detail: note ? withNote(detail) : detail }) };
}

function declaredFields({ definition: { output } }: AnyTool): object {
  return (output && jsonSchemaOf(output).properties) ?? {};
}

const nameOf = (path: string) => onOneLine(shorten(path, 100));

/** Only the first few are worded, as there may be thousands. */
const someNames = <Item>(items: readonly Item[], word: (item: Item) => string) =>
  someOf(
    items.map((item, at) => (at < NAMES_SHOWN ? word(item) : "")),
    NAMES_SHOWN,
  );

function describe(news: readonly News[], context: ToolContext): string {
  const lines = news.slice(-CHANGES_SHOWN).map((each) => `[${sentences(each, context).join(" ")}]`);
  const more = news.length - lines.length;
  return [...(more > 0 ? [`[${count(more, "earlier change")}: see file_history.]`] : []), ...new Set(lines)].join("\n");
}

function sentences(
  { change_id, files, not_undoable, movedHeads, isShared, failure }: News,
  { display, cwd }: ToolContext,
) {
  if (failure) return [`What this changed is not known, and cannot be undone: ${failure}.`];
  const names = someNames(files, ({ path, action }) => nameOf(path) + (action === "modified" ? "" : ` (${action})`));
  return [
    change_id !== null && `Changed ${count(files.length, "file")}: ${names}. To take back: undo change ${change_id}.`,
    isShared && "Another session's command ran too, and may have changed some of them.",
    not_undoable.length > 0 && `Changed, and cannot be undone: ${someNames(not_undoable, nameOf)}.`,
    ...movedHeads.slice(0, 2).map(({ top, from, to }) => {
      const where = top.length > cwd.length ? ` of ${display(top)}` : "";
      return `HEAD${where} moved from ${from} to ${to}; undo does not move it back.`;
    }),
  ].filter(Boolean);
}
