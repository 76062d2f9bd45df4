import type { ToolFailure, ToolResult, WorkspacePart } from "@devtools-kit/core/portable";
import { useLayoutEffect, useState } from "preact/hooks";
import { changedParts, connection } from "./live.js";
import { authorization } from "./token.js";

const LONGEST_PAUSE_MS = 200;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export type Failure = ToolFailure["error"];

export function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Asks the server to do something. Never rejects. */
export async function send(method: "POST" | "DELETE", path: string, body?: object): Promise<ToolResult> {
  try {
    const headers = { ...authorization(), "content-type": "application/json" };
    return await (await fetch(path, { method, headers, body: body && JSON.stringify(body) })).json();
  } catch {
    const message = "The server did not answer, so it is not known whether this was done.";
    const hint = "The page shows how things stand once the server is back.";
    return { success: false, error: { code: "unavailable", message, hint }, text: message, warnings: [] };
  }
}

export interface Resource<T> {
  data?: T;
  error?: Failure;
}

/**
 * What a route gives, fetched again whenever one of `parts` changes, and when the server is back. While it is away the
 * last answer stays. One request runs at a time, with a pause after it, so a flood of changes leaves the server
 * time for its calls.
 */
export function useResource<T>(path: string, ...parts: WorkspacePart[]): Resource<T> {
  const [state, setState] = useState<Resource<T> & { path?: string }>({});
  useLayoutEffect(() => {
    const leaving = new AbortController();
    let [isLoading, isWanted] = [false, false];
    async function load() {
      isWanted = true;
      if (isLoading) return;
      isLoading = true;
      while (isWanted && !leaving.signal.aborted) {
        isWanted = false;
        const started = performance.now();
        const resource = await get<T>(path, leaving.signal);
        if (resource && !leaving.signal.aborted) setState({ ...resource, path });
        if (isWanted) await pause(Math.min(performance.now() - started, LONGEST_PAUSE_MS));
      }
      isLoading = false;
    }
    const stops = [
      changedParts.subscribe((changed) => parts.some((part) => changed.includes(part)) && load()),
      connection.subscribe(({ state }) => state === "live" && load()),
    ];
    void load();
    return () => {
      leaving.abort();
      for (const stop of stops) stop();
    };
  }, [path]);
  return state.path === path ? state : {};
}

/** Undefined if the server is away. */
async function get<T>(path: string, signal: AbortSignal): Promise<Resource<T> | undefined> {
  try {
    const response = await fetch(path, { headers: authorization(), signal });
    const body = await response.json();
    return response.ok ? { data: body } : response.status === 503 ? undefined : { error: body.error };
  } catch {
    return undefined;
  }
}
