// A server whose console is open in a browser says so in the state folder, for the processes of agents to see.
import { randomUUID } from "node:crypto";
import { rmSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import { contains, namesIn } from "./paths.js";
import { readState, writeState } from "./state-folder.js";

const RENEW_EVERY_MS = 2000;
/** A server that was killed leaves its file behind. Its pid would not tell: it may be another container's. */
const STALE_AFTER_MS = 10_000;

interface OpenConsole {
  version: 1;
  roots: readonly string[];
}

const folderIn = (home: string) => path.join(home, "consoles");
const filesIn = (home: string) =>
  namesIn(folderIn(home))
    .filter((name) => name.endsWith(".json"))
    .map((name) => path.join(folderIn(home), name));
const isStale = (file: string) =>
  Math.abs(Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0)) > STALE_AFTER_MS;

export function isConsoleOpen(home: string, workspace: string): boolean {
  return filesIn(home).some((file) => {
    try {
      return !isStale(file) && readState<OpenConsole>(file, 1)?.roots.some((root) => contains(root, workspace));
    } catch {
      return false;
    }
  });
}

/** Gives a function that takes the announcement back. */
export function announceConsole(home: string, roots: readonly string[]): () => void {
  for (const file of filesIn(home).filter(isStale)) rmSync(file, { force: true });
  const file = path.join(folderIn(home), `${randomUUID()}.json`);
  const renew = () => {
    try {
      if (isStale(file)) writeState<OpenConsole>(file, { version: 1, roots });
      else utimesSync(file, new Date(), new Date());
    } catch {
      // Calls then do not wait for this console, which still shows their questions.
    }
  };
  renew();
  const timer = setInterval(renew, RENEW_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    rmSync(file, { force: true });
  };
}
