import { renameSync } from "node:fs";
import { systemCode } from "../../contract/errors.js";
import { IS_WINDOWS } from "./system.js";

const PAUSES_MS = [5, 15, 30, 50, 100, 200, 400];

/** Windows refuses a rename while another program has either file open, as a virus scanner or an indexer briefly does. */
export function renamePatiently(from: string, to: string): void {
  for (const pause of IS_WINDOWS ? PAUSES_MS : []) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!["EPERM", "EACCES", "EBUSY"].includes(systemCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}
