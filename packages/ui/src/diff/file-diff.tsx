import { count, type DiffHunk, type DiffPage, type FileSummary } from "@devtools-kit/core/portable";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../parts/notices.js";
import { useResource, withQuery } from "../server/requests.js";
import { useSideBySide } from "./layout.js";

interface Props {
  /** The route of the change, checkpoint or question. */
  route: string;
  file: FileSummary;
  offset?: number;
}

/** A page of a file's diff and, once asked for, the pages after it. */
export function FileDiff({ route, file, offset = 0 }: Props) {
  const { data, error } = useResource<DiffPage>(withQuery(`${route}/diff`, { path: file.path, offset }));
  const [showsMore, setShowsMore] = useState(false);
  if (!data) return error ? <Problem error={error} /> : <p class="file-note">Loading…</p>;
  const { hunks, notes, next_offset, total_lines } = data;
  // A file that is all new or all gone has only one side.
  const hasTwoSides = file.action === "modified" || file.action === "moved";
  return (
    <>
      {offset === 0 && notes.length > 0 && <p class="file-note">{notes.join(" ")}</p>}
      {offset === 0 && notes.length + hunks.length === 0 && <p class="file-note">Its lines are unchanged.</p>}
      {hunks.length > 0 && <Hunks hunks={hunks} path={file.path} hasTwoSides={hasTwoSides} />}
      {next_offset !== undefined && showsMore && <FileDiff route={route} file={file} offset={next_offset} />}
      {next_offset !== undefined && !showsMore && (
        <p class="file-note">
          <button type="button" class="small" onClick={() => setShowsMore(true)}>
            Show more
          </button>{" "}
          {count(total_lines - next_offset, "more line")}
        </p>
      )}
    </>
  );
}

function Hunks({ hunks, path, hasTwoSides }: { hunks: DiffHunk[]; path: string; hasTwoSides: boolean }) {
  const target = useRef<HTMLDivElement>(null);
  const sideBySide = useSideBySide() && hasTwoSides;
  const [isDrawn, setDrawn] = useState<boolean>();
  useLayoutEffect(() => {
    let isCurrent = true;
    import("./draw.js")
      .then(({ drawDiff }) => isCurrent && target.current && drawDiff(target.current, hunks, path, sideBySide))
      .then(
        () => setDrawn(true),
        () => setDrawn(false),
      );
    return () => {
      isCurrent = false;
    };
  }, [hunks, path, sideBySide]);
  // The viewer cannot be loaded from a server that has since been upgraded.
  if (isDrawn === false) return <p class="file-note">The diff could not be drawn. Reload the page.</p>;
  return <div class="diff" ref={target} />;
}
