// What the check said of a change. It can come long after the record, so it is a file of its own and takes no lock.
import { join } from "node:path";
import type { Diagnostic } from "../../contract/result.js";
import { shorten } from "../../contract/wording.js";
import { readState, writeState } from "../../host/state-folder.js";
import { verdictsFolder } from "../journal-paths.js";

const MAX_DIAGNOSTICS = 20;
const MAX_MESSAGE = 500;

export interface Verdict {
  check: "passed" | "failed" | "incomplete";
  /** Whether types were checked, or syntax alone. */
  check_level?: string;
  diagnostics: Diagnostic[];
}

export interface StoredVerdict extends Verdict {
  version: 1;
  /** `diagnostics` holds only the first. */
  total: number;
}

export const verdictFile = (home: string, changeId: string): string => join(verdictsFolder(home), `${changeId}.json`);

/** Replaces an earlier verdict. Never throws: the change stands, and its caller hears the verdict in any case. */
export function attachVerdict(home: string, changeId: string, { check, check_level, diagnostics }: Verdict): void {
  const first = diagnostics
    .slice(0, MAX_DIAGNOSTICS)
    .map((each) => ({ ...each, message: shorten(each.message, MAX_MESSAGE) }));
  try {
    const stored: StoredVerdict = { version: 1, check, check_level, diagnostics: first, total: diagnostics.length };
    writeState(verdictFile(home, changeId), stored);
  } catch {}
}

/** Undefined if the change was not checked, or its verdict is damaged. */
export function verdictOf(home: string, changeId: string): StoredVerdict | undefined {
  try {
    return readState<StoredVerdict>(verdictFile(home, changeId), 1);
  } catch {
    return undefined;
  }
}
