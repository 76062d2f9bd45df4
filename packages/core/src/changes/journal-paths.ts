import { sep } from "node:path";

export const journalFolder = (home: string): string => `${home}${sep}journal`;

/** The record of the change that is being written. Whoever holds the write lock and finds one has found a crash. */
export const pendingFile = (home: string): string => `${journalFolder(home)}${sep}pending`;
