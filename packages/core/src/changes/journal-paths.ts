import { sep } from "node:path";

export const journalFolder = (home: string): string => `${home}${sep}journal`;

export const checkpointsFolder = (home: string): string => `${journalFolder(home)}${sep}checkpoints`;

export const verdictsFolder = (home: string): string => `${journalFolder(home)}${sep}verdicts`;

/** A new change, checkpoint or verdict is a new name in one of these. */
export const journalFolders = (home: string): string[] => [
  journalFolder(home),
  checkpointsFolder(home),
  verdictsFolder(home),
];

/** The record of the change that is being written. Whoever holds the write lock and finds one has found a crash. */
export const pendingFile = (home: string): string => `${journalFolder(home)}${sep}pending`;

/** What was rolled back after a crash, until a call in that workspace has been told. */
export const noticesFile = (home: string): string => `${journalFolder(home)}${sep}notices.json`;

/** The state folders whose pending change this process is writing now, and which so need no recovery. */
export const homesBeingWritten = new Set<string>();
