import type { ToolResult } from "@devtools-kit/core/portable";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { connection } from "../server/live.js";
import { useStore } from "../store.js";

/** Longer than the gap in a double click. */
const SETTLE_MS = 500;

/** False for a moment after `what` changes, so that a click which was meant for something else does nothing. */
export function useSettled(what: unknown): boolean {
  const [settled, setSettled] = useState<{ what: unknown }>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled({ what }), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      setSettled(undefined);
    };
  }, [what]);
  return settled !== undefined && settled.what === what;
}

interface ActionProps {
  /** Names what the button would do. When it changes, the button rests for a moment. */
  meaning: string;
  act(): Promise<unknown>;
  disabled?: boolean;
  look?: string;
  label?: string;
  children: ComponentChildren;
}

/** A button that changes something. It is never `disabled`, which would drop the keyboard's focus. */
export function Action({ meaning, act, disabled, look, label, children }: ActionProps) {
  const isSettled = useSettled(meaning);
  const isLive = useStore(connection).state === "live";
  const [isBusy, setBusy] = useState(false);
  const isOff = disabled || isBusy || !isSettled || !isLive;
  async function onClick() {
    if (isOff) return;
    setBusy(true);
    await act();
    setBusy(false);
  }
  return (
    <button type="button" class={look} aria-label={label} aria-disabled={isOff} onClick={onClick}>
      {children}
    </button>
  );
}

/** The result of the last of a view's actions. `run` does nothing while another is under way. */
export function useOutcome() {
  const [outcome, setOutcome] = useState<{ done: string; result: ToolResult }>();
  const isRunning = useRef(false);
  async function run(done: string, request: () => Promise<ToolResult>) {
    if (isRunning.current) return;
    isRunning.current = true;
    setOutcome({ done, result: await request() });
    isRunning.current = false;
  }
  return { outcome, run };
}
