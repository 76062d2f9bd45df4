import { type ConflictData, someOf, type ToolResult } from "@devtools-kit/core/portable";
import { useEffect, useRef } from "preact/hooks";
import { linkTo } from "../selection.js";
import type { Failure } from "../server/requests.js";
import { Store, useStore } from "../store.js";
import { Block, visible, visibleName } from "./text.js";

const TOAST_MS = 6000;

export function Problem({ error }: { error: Failure | undefined }) {
  if (!error) return null;
  return (
    <div class="notice bad" role="alert">
      <p>{visible(error.message)}</p>
      {error.hint && <p class="quiet">{visible(error.hint)}</p>}
    </div>
  );
}

export function ChangeLinks({ ids }: { ids: readonly string[] }) {
  const links = ids.map((id) => <a key={id} href={linkTo({ kind: "changes", id })}>{`#${Number.parseInt(id, 10)}`}</a>);
  return <>{links.flatMap((link, at) => (at === 0 ? [link] : [", ", link]))}</>;
}

export function NotUndoable({ paths }: { paths: readonly string[] }) {
  if (paths.length === 0) return null;
  return <p class="notice caution">Also changed, and cannot be taken back: {visible(paths.join(", "))}</p>;
}

export function Doubtful({ paths }: { paths: readonly string[] }) {
  if (paths.length === 0) return null;
  return (
    <p class="notice caution">
      May be your work or somebody else's, as it changed beside a job or another session's command:{" "}
      {visibleName(someOf(paths))}
    </p>
  );
}

/** How an undo or a restore went. */
export function Outcome({ outcome }: { outcome?: { done: string; result: ToolResult } }) {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome && (!outcome.result.success || outcome.result.warnings.length > 0)) {
      place.current?.scrollIntoView({ block: "nearest" });
    }
  }, [outcome]);
  return (
    <div ref={place} role="status">
      {outcome && <Result {...outcome} />}
    </div>
  );
}

function Result({ done, result }: { done: string; result: ToolResult }) {
  const warnings = result.warnings.map((warning) => <p key={warning}>{visible(warning)}</p>);
  if (result.success) {
    return (
      <div class={`notice ${warnings.length > 0 ? "caution" : "good"}`}>
        <p>
          {result.data.files.length > 0 && <strong>{done} </strong>}
          {result.text}{" "}
          {result.data.change_id && (
            <>
              This is change <ChangeLinks ids={[result.data.change_id]} />.
            </>
          )}
        </p>
        {warnings}
      </div>
    );
  }
  const { lines, later_changes = [] }: Partial<ConflictData> = result.data ?? {};
  return (
    <div class="notice bad">
      <p>
        {result.error.code === "conflict" && <strong>Conflict. </strong>}
        {visible(result.error.message)}
      </p>
      {lines && <Block label="The lines in conflict" text={lines} />}
      {warnings}
      <p class="quiet">
        {visible(result.error.hint ?? "")}{" "}
        {later_changes.length > 0 && (
          <>
            Later changes: <ChangeLinks ids={later_changes} />.
          </>
        )}
      </p>
    </div>
  );
}

const toast = new Store<ToolResult | undefined>(undefined);

/** For the result of an action whose button goes away with it. */
export const showToast = (result: ToolResult): void => toast.set(result);

export function Toast() {
  const result = useStore(toast);
  useEffect(() => {
    const timer = setTimeout(() => toast.set(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [result]);
  return (
    <div class="toast" role="status">
      {result && (
        <p class={`notice ${result.success ? "good" : "bad"}`}>
          {visible(result.success ? result.text : result.error.message)}
        </p>
      )}
    </div>
  );
}
