import { join } from "node:path";

export const journalFolder = (home: string): string => join(home, "journal");

/** The record of the change that is being written. Whoever holds the write lock and finds one has found a crash. */
export const pendingFile = (home: string): string => join(journalFolder(home), "pending");
