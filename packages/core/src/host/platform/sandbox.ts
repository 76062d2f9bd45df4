import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { ToolError } from "../../contract/errors.js";
import type { Confinement } from "../process/confinement.js";
import { findProgram, isExecutable, notInstalled, searchFolders, searchPathOutside } from "../process/find-program.js";
import type { Invocation } from "../process/invocation.js";
import { mountArguments } from "./sandbox-mounts.js";

const ISOLATION = ["--unshare-all", "--cap-drop", "ALL"];
const TRIAL = ["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "/bin/sh", "-c", ":"];

/** They name sockets that the sandbox hides. */
const AGENT_VARIABLES = ["SSH_AUTH_SOCK", "GPG_AGENT_INFO", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"];

/** The usual places of these lie in the home folder, which is read-only. */
const PRIVATE_FOLDERS = { TMPDIR: "/tmp", npm_config_cache: "/tmp/.npm", GOCACHE: "/tmp/.go-build" };

/** The bubblewrap programs that have passed the trial. */
const proven = new Set<string>();

/**
 * The same program inside bubblewrap. Throws `unavailable` rather than let it run unconfined. The sandbox ends with
 * the program, unless it is `lasting`: then with the last process in it.
 */
export async function confine(invocation: Invocation, confinement: Confinement, lasting = false): Promise<Invocation> {
  const { cwd, args, env } = invocation;
  const bubblewrap = await workingBubblewrap([...confinement.roots, ...confinement.writable]);
  const named = invocation.program;
  const program = named.includes("/") ? path.resolve(cwd, named) : findProgram(named, env);
  if (!program || !isExecutable(program)) throw notInstalled(named);
  const searchPath = searchFolders(env.PATH);
  return {
    program: bubblewrap,
    args: [
      ...ISOLATION,
      ...(lasting ? [] : ["--die-with-parent"]),
      ...(confinement.network ? ["--share-net"] : []),
      ...mountArguments(confinement, [program, ...searchPath]),
      ...AGENT_VARIABLES.flatMap((name) => ["--unsetenv", name]),
      ...["--chdir", cwd, "--", program, ...args],
    ],
    cwd,
    env: { ...env, ...PRIVATE_FOLDERS },
  };
}

async function workingBubblewrap(writable: readonly string[]): Promise<string> {
  if (process.platform !== "linux") throw cannotEnforce("it needs Linux", "run devtools in a Linux container");
  const program = findProgram("bwrap", { PATH: searchPathOutside(writable, process.env.PATH) });
  if (!program) throw cannotEnforce("bubblewrap is not installed", "install it (apt install bubblewrap)");
  if (proven.has(program)) return program;
  await promisify(execFile)(program, [...ISOLATION, ...TRIAL], { cwd: "/", env: {}, timeout: 10_000 }).catch(
    (error) => {
      const reason = error.stderr?.trim() || error.message;
      throw cannotEnforce(`bubblewrap fails here (${reason})`, "allow unprivileged user namespaces");
    },
  );
  proven.add(program);
  return program;
}

const cannotEnforce = (reason: string, remedy: string) =>
  new ToolError(
    "unavailable",
    `The sandbox cannot be enforced: ${reason}. Nothing was run.`,
    `Ask the user to ${remedy}, or to start without --sandbox.`,
  );
