import { count, type FileSummary, type FilesPage, groupDigits, type WorkspacePart } from "@devtools-kit/core/portable";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { Path, visibleName } from "../parts/text.js";
import { useResource, withQuery } from "../server/requests.js";
import { FileDiff } from "./file-diff.js";
import { LayoutSwitch } from "./layout.js";

/** The first files are shown unfolded, until they come to this many files or changed lines. */
const UNFOLDED = { files: 8, lines: 600 };
const ACTIONS = { created: "new", modified: "edited", deleted: "deleted", moved: "moved" };

interface Props {
  /** The route of the change, checkpoint or question. */
  route: string;
  /** The parts of the workspace with which the files can change. */
  parts: WorkspacePart[];
  /** Without the list of files and, for one file, the toolbar. */
  compact?: boolean;
  actionsOf?(file: FileSummary): ComponentChildren;
  /** Hears what is in view, which is nothing while a page loads or after it failed. */
  onShown?(page: FilesPage | undefined): void;
}

export function Files({ route, parts, compact, actionsOf, onShown }: Props) {
  const [offsets, setOffsets] = useState([0]);
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const sections = useRef<HTMLDivElement>(null);
  const offset = offsets.at(-1) ?? 0;
  const { data, error } = useResource<FilesPage>(withQuery(`${route}/files`, { offset }), ...parts);
  useLayoutEffect(() => onShown?.(data), [data]);
  if (!data) return error ? <Problem error={error} /> : <p class="quiet">Loading…</p>;
  const { files, total, next_offset } = data;
  if (total === 0) return <p class="quiet">No file differs.</p>;

  const setOpen = (path: string, isOpen: boolean) => setToggled(new Map(toggled).set(path, isOpen));
  const goTo = (path: string, at: number) => {
    setOpen(path, true);
    sections.current?.children[at]?.scrollIntoView();
    sections.current?.children[at]?.querySelector("button")?.focus({ preventScroll: true });
  };
  const unfolded = unfoldedCount(files);
  const isPaged = offset > 0 || next_offset !== undefined;
  return (
    <div class="files">
      {(!compact || total > 1) && (
        <div class="toolbar">
          <span class="quiet">
            {isPaged && `${groupDigits(offset + 1)}–${groupDigits(offset + files.length)} of `}
            {count(total, "file")}
          </span>
          {offset > 0 && (
            <button type="button" class="small" onClick={() => setOffsets(offsets.slice(0, -1))}>
              Previous files
            </button>
          )}
          {next_offset !== undefined && (
            <button type="button" class="small" onClick={() => setOffsets([...offsets, next_offset])}>
              Next files
            </button>
          )}
          <LayoutSwitch />
        </div>
      )}
      {!compact && files.length > 2 && (
        <ul class="file-list" aria-label="Files">
          {files.map((file, at) => (
            <li key={file.path}>
              <button type="button" class="bare" onClick={() => goTo(file.path, at)}>
                <FileLine file={file} />
              </button>
            </li>
          ))}
        </ul>
      )}
      <div ref={sections}>
        {files.map((file, at) => {
          const isOpen = toggled.get(file.path) ?? at < unfolded;
          return (
            <div class="file" key={file.path}>
              <div class="file-head">
                <button type="button" class="bare" aria-expanded={isOpen} onClick={() => setOpen(file.path, !isOpen)}>
                  <Icon name="chevron" />
                  <FileLine file={file} />
                </button>
                {actionsOf?.(file)}
              </div>
              {isOpen && (file.withheld ? <Withheld /> : <FileDiff key={file.revision} route={route} file={file} />)}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function unfoldedCount(files: readonly FileSummary[]): number {
  let lines = 0;
  const isPastLimit = ({ additions, deletions = 0, binary, withheld }: FileSummary, at: number) => {
    const wasFull = lines >= UNFOLDED.lines || at >= UNFOLDED.files;
    lines += binary || withheld ? 0 : (additions ?? UNFOLDED.lines) + deletions;
    return wasFull;
  };
  const first = files.findIndex(isPastLimit);
  return first < 0 ? files.length : first;
}

function FileLine({
  file: { path, action, from, additions, deletions, binary, withheld, undone },
}: {
  file: FileSummary;
}) {
  return (
    <>
      <span class={`action action-${action}`}>{ACTIONS[action]}</span> <Path path={path} />
      {from !== undefined && <span class="from quiet"> from {visibleName(from)}</span>}
      {undone && <span class="tag">undone</span>}
      <span class="counts">
        {withheld && " withheld"}
        {binary && " binary"}
        {additions ? <span class="good"> +{groupDigits(additions)}</span> : null}
        {deletions ? <span class="bad"> −{groupDigits(deletions)}</span> : null}
      </span>
    </>
  );
}

function Withheld() {
  return (
    <p class="file-note">
      <Icon name="lock" /> Changed, but withheld by the permissions: it may hold secrets, or lies outside the roots.
    </p>
  );
}
