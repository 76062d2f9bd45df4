// The event stream: it says which parts of the workspace to fetch again, and whether the server is there.
import { CONSOLE_HEADER, type ToolFailure, type WorkspaceEvent, type WorkspacePart } from "@devtools-kit/core/portable";
import { createParser } from "eventsource-parser";
import { Store } from "../store.js";
import { authorization } from "./token.js";

const RETRY_MS = 1000;
/** The server sends a comment every 15 s. */
const LONGEST_SILENCE_MS = 40_000;

export type Connection =
  { state: "connecting" | "live" | "away" | "signed-out" } | { state: "refused"; error: ToolFailure["error"] };

export const connection = new Store<Connection>({ state: "connecting" });
export const changedParts = new Store<readonly WorkspacePart[]>([]);

let current: AbortController | undefined;

/** Follows the stream for good, in place of any earlier one. */
export function connect(): void {
  current?.abort();
  current = new AbortController();
  void follow(current.signal);
}

async function follow(replaced: AbortSignal): Promise<void> {
  while (!replaced.aborted) {
    const ending = await read(replaced).catch((): Connection => ({ state: "away" }));
    if (replaced.aborted) return;
    connection.set(ending);
    if (ending.state === "signed-out") return;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function read(replaced: AbortSignal): Promise<Connection> {
  const reading = new AbortController();
  const stop = () => reading.abort();
  replaced.addEventListener("abort", stop, { signal: reading.signal });
  let silence = setTimeout(stop, LONGEST_SILENCE_MS);
  try {
    const headers = { ...authorization(), [CONSOLE_HEADER]: "open" };
    const response = await fetch("/v1/events", { headers, signal: reading.signal, cache: "no-store" });
    if (response.status === 401) return { state: "signed-out" };
    if (response.status === 403) return { state: "refused", error: ((await response.json()) as ToolFailure).error };
    const reader = response.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
    const parser = createParser({ onEvent: ({ data }) => hear(JSON.parse(data)) });
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(silence);
      silence = setTimeout(stop, LONGEST_SILENCE_MS);
      parser.feed(chunk.value);
    }
    return { state: "away" };
  } finally {
    clearTimeout(silence);
    stop();
  }
}

function hear({ changed }: WorkspaceEvent): void {
  if (connection.value.state !== "live") connection.set({ state: "live" });
  changedParts.set(changed);
}
