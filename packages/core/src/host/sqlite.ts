export type SqlValue = string | number | null | Uint8Array;

export interface Statement<Row> {
  run(...values: SqlValue[]): { changes: number; lastInsertRowid: number | bigint };
  /** Blobs come back as ArrayBuffer, and text is cut at a NUL. */
  all(...values: SqlValue[]): Row[];
}

export interface Database {
  exec(sql: string): void;
  prepare<Row = unknown>(sql: string): Statement<Row>;
  /** Takes the write lock at the start, so that two processes cannot deadlock on upgrading theirs. */
  transaction<T>(work: () => T): T;
  close(): void;
}

/** Loads the driver, and gives a function that opens a file. Waiting for a busy database blocks the event loop. */
export async function loadSqlite(): Promise<(file: string, busyTimeoutMs: number) => Database> {
  const { default: Driver } = await import("libsql");
  return (file, timeout) => {
    const driver = new Driver(file, { timeout });
    return {
      exec: (sql) => void driver.exec(sql),
      prepare<Row>(sql: string): Statement<Row> {
        const statement = driver.prepare(sql);
        // Always bound as one array: libsql aborts the whole process on a lone Buffer.
        return { run: (...values) => statement.run(values), all: (...values) => statement.all(values) as Row[] };
      },
      transaction: (work) => driver.transaction(work).immediate(),
      close: () => void driver.close(),
    };
  };
}
