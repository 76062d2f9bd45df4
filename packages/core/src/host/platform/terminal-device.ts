import { constants, openSync } from "node:fs";
import { ToolError } from "../../contract/errors.js";
import type { Invocation } from "../process/invocation.js";
import { POSIX } from "./posix.js";
import { IS_WINDOWS, RUNTIME } from "./system.js";

export function requireTerminals(): void {
  const where = IS_WINDOWS ? "on Windows" : RUNTIME === "Bun" && "under Bun";
  if (!where) return;
  throw new ToolError("unsupported", `Commands cannot have a terminal ${where}. Nothing was run.`, "Leave out tty.");
}

/** For a program's standard streams. The terminal does not become this process's own. */
export const openTerminalDevice = (device: string): number => openSync(device, constants.O_RDWR | constants.O_NOCTTY);

/**
 * The same program with the terminal as its controlling one, which Ctrl-C and /dev/tty need. A session's leader gets
 * that by opening the device. In the sandbox it gets a new session, or Ctrl-C would end bubblewrap.
 * SIGHUP is ignored, since the system would send it to all that the program started when the program exits.
 */
export function inControlOf(device: string, invocation: Invocation, sandboxed: boolean): Invocation {
  const script = `trap '' HUP; ${sandboxed ? 'exec setsid --ctty "$@"' : ': <"$0"; exec "$@"'}`;
  return { ...invocation, program: POSIX.sh, args: ["-c", script, device, invocation.program, ...invocation.args] };
}
