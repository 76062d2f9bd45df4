import { constants, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "../../contract/limits.js";
import { renamePatiently } from "../../host/platform/rename.js";
import { ensurePrivateFolder } from "../../host/state-folder.js";
import { Unflushed } from "../flush.js";
import { journalFolder, pendingFile } from "../journal-paths.js";
import { type ChangeRecord, writeRecord } from "./record.js";
import { recordFileOf, recordFiles } from "./record-files.js";
import { JOURNAL_LIMITS, sweep } from "./sweep.js";

/** Running totals, which spare a write from listing the folder. If they are lost, a sweep counts again. */
interface Tally {
  version: 1;
  /** The number of the newest change. Numbers order the journal: a clock can be set back. */
  last: number;
  changes: number;
  bytes: number;
  swept: number;
}

export type NewChange = Omit<ChangeRecord, "id" | "time">;

/** Adds to the changes of all workspaces that share a state folder, a file each. Only for a holder of the write lock. */
export class Journal {
  readonly #folder: string;

  constructor(private readonly home: string) {
    this.#folder = journalFolder(home);
  }

  /** Stores a change that is about to be written. Follow with `keep` or `discard`. */
  begin(change: NewChange): Promise<ChangeRecord> {
    return this.#store(change, () => pendingFile(this.home));
  }

  keep(record: ChangeRecord): void {
    renamePatiently(pendingFile(this.home), recordFileOf(this.home, record));
  }

  discard(): void {
    rmSync(pendingFile(this.home), { force: true });
  }

  /** Stores a change that has happened already, and gives its id. */
  async add(change: NewChange): Promise<string> {
    return (await this.#store(change, (record) => recordFileOf(this.home, record))).id;
  }

  /** The number of the newest change. Every later one gets a higher number. */
  last(): number {
    return this.#storedTally()?.last ?? recordFiles(this.home)[0]?.number ?? 0;
  }

  /** The record gets its name only once it is on the disk, so one that cannot be read is damaged, not unfinished. */
  async #store(change: NewChange, fileOf: (record: ChangeRecord) => string): Promise<ChangeRecord> {
    ensurePrivateFolder(this.#folder);
    const tally = await this.#tallyWithinLimits();
    // The random part keeps an old id from naming another change after the journal has been emptied.
    const id = `${++tally.last}-${Math.random().toString(36).slice(2, 6).padEnd(4, "0")}`;
    const record = { id, time: new Date().toISOString(), ...change };
    const unfinished = join(this.#folder, "unfinished");
    const unflushed = new Unflushed();
    try {
      tally.bytes += await writeRecord(this.home, unfinished, record, unflushed);
      tally.changes++;
      // In place and at a fixed length, which costs far less than replacing the file.
      const flags = constants.O_WRONLY | constants.O_CREAT;
      unflushed.write(join(this.#folder, "tally"), JSON.stringify(tally).padEnd(128), flags, 0o600);
      await unflushed.flush();
      renamePatiently(unfinished, fileOf(record));
      unflushed.addFolder(this.#folder);
      await unflushed.flush();
    } catch (error) {
      unflushed.close();
      for (const file of [unfinished, fileOf(record)]) rmSync(file, { force: true });
      throw error;
    }
    return record;
  }

  #storedTally(): Tally | undefined {
    try {
      const tally: Tally = JSON.parse(readFileSync(join(this.#folder, "tally"), "utf8"));
      return Number.isSafeInteger(tally.last) ? tally : undefined;
    } catch {
      return undefined;
    }
  }

  async #tallyWithinLimits(): Promise<Tally> {
    const tally = this.#storedTally();
    const isFresh = tally && Math.abs(Date.now() - tally.swept) < DAY_MS;
    if (isFresh && tally.bytes <= JOURNAL_LIMITS.bytes && tally.changes < JOURNAL_LIMITS.changes) return tally;
    // What is too long would not be covered by the next tally.
    if (!tally) rmSync(join(this.#folder, "tally"), { force: true });
    return { version: 1, last: this.last(), ...(await sweep(this.home)), swept: Date.now() };
  }
}
