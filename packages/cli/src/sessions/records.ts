// Where the servers behind `--session` are: a file each in the state folder, which only its owner can read.
import { existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { ToolError } from "@devtools-kit/core";
import { readState, removePrivateSocket } from "@devtools-kit/core/doors";
import { type PrivateAddress, type PrivateClient, privateClient } from "@devtools-kit/http/private/client";

export interface ServerRecord extends PrivateAddress {
  version: 1;
  workspace: string;
  pid: number;
  /** Changes when the code that the server runs does. */
  installation: string;
}

export interface RunningServer {
  record: ServerRecord;
  client: PrivateClient;
  sessions: string[];
}

export const recordsFolder = (home: string): string => path.join(home, "sessions");

export function recordFiles(home: string): string[] {
  const folder = recordsFolder(home);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => path.join(folder, name));
}

/** A damaged record counts as none: it holds nothing but an address. */
export function readRecord(file: string): ServerRecord | undefined {
  try {
    const record = readState<ServerRecord>(file, 1);
    return typeof record?.socket === "string" ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Removes what a server left, unless the record is by now another's. */
export function removeRecord(file: string, { socket }: PrivateAddress): void {
  if (readRecord(file)?.socket === socket) rmSync(file, { force: true });
  removePrivateSocket(socket);
}

export async function findServer(file: string): Promise<RunningServer | undefined> {
  const record = readRecord(file);
  if (!record) return undefined;
  const client = privateClient(record);
  const sessions = await client.sessions().catch(() => {
    const message = `The session server for ${record.workspace} does not answer.`;
    throw new ToolError("busy", message, `Try again, or end its process, ${record.pid}.`);
  });
  return sessions && { record, client, sessions };
}
