import { randomUUID } from "node:crypto";
import { mkdtempSync, rmdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** A new address that only this user can connect to. Not in the state folder: a socket's path holds 103 bytes at most. */
export function newPrivateSocket(): string {
  if (process.platform === "win32") return `\\\\.\\pipe\\devtools-${randomUUID()}`;
  const folder = tmpdir().length > 70 ? "/tmp" : tmpdir();
  return path.join(mkdtempSync(path.join(folder, "devtools-")), "socket");
}

/** Whether `newPrivateSocket` made that path. */
export const isPrivateSocket = (socket: string): boolean => /\/devtools-\w{6}\/socket$/.test(socket);

export function removePrivateSocket(socket: string): void {
  try {
    rmSync(socket, { force: true });
    rmdirSync(path.dirname(socket));
  } catch {
    // It is gone already, or is a named pipe, which leaves nothing behind.
  }
}
