export const MEGABYTE = 1024 * 1024;
export const DAY_MS = 24 * 60 * 60_000;

/** The largest file that is read or written whole, and the longest string in a result's `data`. */
export const MAX_FILE_BYTES = 10 * MEGABYTE;
export const MAX_REQUEST_BYTES = 16 * MEGABYTE;
export const MAX_COMMAND_BYTES = MEGABYTE;
export const MAX_JSON_DEPTH = 100;
export const MAX_CALLS_IN_FLIGHT = 256;

/** Work that is shorter than this shows no progress. */
export const PROGRESS_AFTER_MS = 2000;
