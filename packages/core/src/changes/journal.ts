import { constants, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { systemCode } from "../contract/errors.js";
import { DAY_MS, MEGABYTE } from "../contract/limits.js";
import { digest } from "../host/digest.js";
import { ensurePrivateFolder } from "../host/state-folder.js";
import { journalFolder, pendingFile } from "./journal-paths.js";
import { type ChangeRecord, type RecordHeader, readHeader, readRecord, writeRecord } from "./record.js";

export const JOURNAL_LIMITS = { bytes: 1024 * MEGABYTE, changes: 10_000, days: 30 };

/** A sweep goes below the limits, so that the next write does not need another. */
const SWEPT_SHARE = 0.9;

/** Running totals, which spare a write from listing the folder. If they are lost, a sweep counts again. */
interface Tally {
  version: 1;
  /** The number of the newest change. Numbers order the journal: a clock can be set back. */
  last: number;
  changes: number;
  bytes: number;
  swept: number;
}

const RECORD_NAME = /^(\d+)-[0-9a-z]+\.([0-9a-f]+)$/;

/** The changes of all workspaces that share a state folder, a file each. Only a holder of the write lock adds to it. */
export class Journal {
  readonly #folder: string;

  constructor(private readonly home: string) {
    this.#folder = journalFolder(home);
  }

  /** Stores a change that is about to be written. Follow with `keep` or `discard`. */
  begin(change: Omit<ChangeRecord, "id" | "time">, name = "pending"): ChangeRecord {
    ensurePrivateFolder(this.#folder);
    const tally = this.#tally();
    // The random part keeps an old id from naming another change after the journal has been emptied.
    const id = `${++tally.last}-${Math.random().toString(36).slice(2, 6).padEnd(4, "0")}`;
    const record = { id, time: new Date().toISOString(), ...change };
    try {
      tally.bytes += writeRecord(join(this.#folder, name), record);
      tally.changes++;
      // In place and at a fixed length, which costs far less than replacing the file.
      const flag = constants.O_WRONLY | constants.O_CREAT;
      writeFileSync(join(this.#folder, "tally"), JSON.stringify(tally).padEnd(128), {
        flag: flag as never,
        mode: 0o600,
      });
    } catch (error) {
      this.discard();
      throw error;
    }
    return record;
  }

  /** Stores a change that has happened already, and gives its id. */
  add(change: Omit<ChangeRecord, "id" | "time">): string {
    const record = this.begin(change, "recording");
    this.keep(record, "recording");
    return record.id;
  }

  last(): number {
    return this.#tally().last;
  }

  /** The changes after the one numbered `mark`, oldest first. */
  since(mark: number, workspaces: readonly string[]): ChangeRecord[] {
    const records: ChangeRecord[] = [];
    if (this.last() === mark) return records;
    for (const { id, load } of this.history(workspaces)) {
      if (Number.parseInt(id, 10) <= mark) break;
      const record = load();
      if (record) records.unshift(record);
    }
    return records;
  }

  keep({ id, workspace }: ChangeRecord, name = "pending"): void {
    renameSync(join(this.#folder, name), join(this.#folder, `${id}.${digest(workspace)}`));
  }

  discard(): void {
    rmSync(pendingFile(this.home), { force: true });
  }

  /** The changes made in these workspaces, newest first. A damaged record is passed over. */
  *history(
    workspaces: readonly string[],
  ): Generator<RecordHeader & { undone: boolean; load(): ChangeRecord | undefined }> {
    const wanted = new Set(workspaces.map((workspace) => digest(workspace)));
    const undone = new Set<string>();
    for (const { file, workspace } of this.#records()) {
      const header = wanted.has(workspace) ? unlessGone(() => readHeader(file)) : undefined;
      if (!header) continue;
      // An undo that was itself undone takes nothing back.
      if (header.undoes && !undone.has(header.id)) undone.add(header.undoes);
      yield { ...header, undone: undone.has(header.id), load: () => unlessGone(() => readRecord(file)) };
    }
  }

  #records(): { file: string; number: number; workspace: string }[] {
    return (unlessGone(() => readdirSync(this.#folder)) ?? [])
      .flatMap((name) => {
        const [, number, workspace] = RECORD_NAME.exec(name) ?? [];
        return workspace ? [{ file: join(this.#folder, name), number: Number(number), workspace }] : [];
      })
      .sort((a, b) => b.number - a.number);
  }

  #tally(): Tally {
    try {
      const tally: Tally = JSON.parse(readFileSync(join(this.#folder, "tally"), "utf8"));
      const withinLimits = tally.bytes <= JOURNAL_LIMITS.bytes && tally.changes < JOURNAL_LIMITS.changes;
      if (withinLimits && Math.abs(Date.now() - tally.swept) < DAY_MS) return tally;
    } catch {
      // Missing or damaged: the sweep counts again.
    }
    return this.#sweep();
  }

  /** Removes the oldest records until the rest are within the limits. */
  #sweep(): Tally {
    const records = this.#records();
    const tally: Tally = { version: 1, last: records[0]?.number ?? 0, changes: 0, bytes: 0, swept: Date.now() };
    let full = false;
    for (const { file } of records) {
      const { size, mtimeMs } = statSync(file);
      full ||=
        tally.changes >= JOURNAL_LIMITS.changes * SWEPT_SHARE ||
        tally.bytes + size > JOURNAL_LIMITS.bytes * SWEPT_SHARE ||
        mtimeMs < tally.swept - JOURNAL_LIMITS.days * DAY_MS;
      if (full) rmSync(file);
      else Object.assign(tally, { changes: tally.changes + 1, bytes: tally.bytes + size });
    }
    return tally;
  }
}

/** Readers take no lock, so a sweep may get to a file first. */
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (systemCode(error) === "ENOENT") return undefined;
    throw error;
  }
}
