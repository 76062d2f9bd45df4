// What a sandboxed program sees of the disk: all of it read-only, then the exceptions listed here.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { ancestors, contains, isDirectory, realLocation } from "../paths.js";
import type { Confinement } from "../process/confinement.js";
import { isSecret } from "../secrets.js";
import { defaultSettingsFile, defaultStateFolder, ensurePrivateFolder } from "../state-folder.js";
import { isPrivateSocket } from "./private-socket.js";

/** Each is replaced by an empty folder. They hold other programs' files and sockets. */
const SHARED_FOLDERS = ["/tmp", "/var/tmp", "/run"];

const KEYS_IN_HOME = `.ssh .gnupg .aws .azure .kube .docker .password-store .radicle/keys .local/share/keyrings
  .config/gcloud .config/gh .config/git/credentials .git-credentials .netrc .npmrc .pypirc .pgpass .vault-token
  .cargo/credentials .cargo/credentials.toml .gem/credentials .terraform.d/credentials.tfrc.json
  .cache/huggingface/token`.split(/\s+/);

interface Mount {
  kind: "dev" | "proc" | "empty" | "read" | "write" | "hide";
  at: string;
}

/** `programs` are the program and the folders of its PATH, which stay usable if they lie in a shared folder. */
export function mountArguments(confinement: Confinement, programs: readonly string[]): string[] {
  const { writable, readable = [], network } = confinement;
  const shared = existing([...SHARED_FOLDERS, ...(contains(tmpdir(), homedir()) ? [] : [tmpdir()])]);
  const isWritable = (file: string) => writable.some((root) => contains(root, file));
  const isShared = (file: string) => shared.some((folder) => contains(folder, file));

  // resolv.conf is often a link into /run.
  const wanted = [...readable, ...programs, ...(network ? ["/etc/resolv.conf"] : [])].filter(existsSync);
  const restored = [...new Set([...wanted.map((file) => path.resolve(file)), ...existing(wanted)])]
    .filter((file) => isShared(file) && !isWritable(file) && !shared.includes(file))
    .filter((file, _, all) => !all.some((other) => other !== file && contains(other, file)));
  const isVisible = (file: string) =>
    !isShared(file) || isWritable(file) || restored.some((folder) => contains(folder, file));

  // A socket in a root is the project's own, unless it is that of a server behind `--session`.
  const sockets = listeningSockets().flatMap((socket) =>
    isPrivateSocket(socket) ? path.dirname(socket) : isWritable(socket) ? [] : socket,
  );
  const hidden = existing([...ownFiles(confinement, isWritable), ...homeKeys(), ...sockets])
    .filter(isVisible)
    .filter((file, _, all) => !all.some((other) => other !== file && contains(other, file)));
  // A mount point cannot be renamed. Otherwise a program could move a hidden file's folder, and read it next time.
  const pinned = hidden.flatMap((file) => [...ancestors(path.dirname(file))].filter(isWritable));
  const rules = writable.map((root) => path.join(root, ".devtools.json"));

  const mounts = [
    ...mountsOf("read", ["/"]),
    ...mountsOf("dev", ["/dev"]),
    ...mountsOf("proc", ["/proc"]),
    ...mountsOf("empty", shared),
    ...mountsOf("write", [...existing(writable), ...pinned]),
    ...mountsOf("read", [...restored, ...existing(rules).filter((file) => rules.includes(file))]),
    ...mountsOf("hide", hidden),
    // Programs that we installed lie in the state folder, which is hidden.
    ...mountsOf(
      "read",
      existing(readable).filter((file) => contains(confinement.home, file) && !isWritable(file)),
    ),
  ];
  return [
    // Outer paths first, so that the most specific rule is the one that shows.
    ...mounts.sort((a, b) => a.at.length - b.at.length).flatMap(toArguments),
    ...hidden.filter(isDirectory).flatMap((folder) => ["--remount-ro", folder]),
  ];
}

const mountsOf = (kind: Mount["kind"], paths: string[]): Mount[] => [...new Set(paths)].map((at) => ({ kind, at }));

function toArguments({ kind, at }: Mount): string[] {
  if (kind === "dev" || kind === "proc") return [`--${kind}`, at];
  if (kind === "read") return ["--ro-bind", at, at];
  if (kind === "write") return ["--bind", at, at];
  return isDirectory(at) ? ["--tmpfs", at] : ["--ro-bind", "/dev/null", at];
}

const existing = (files: readonly string[]) => [...new Set(files.filter(existsSync).map((file) => realLocation(file)))];

/** State and settings, this server's and the default ones. */
function ownFiles({ home, config }: Confinement, isWritable: (file: string) => boolean): string[] {
  const folders = [home, defaultStateFolder(), path.dirname(defaultSettingsFile())];
  // Only what exists can be covered, and a program must not be the one to create these.
  for (const folder of folders) if (isWritable(realLocation(folder))) ensurePrivateFolder(folder);
  return [...folders, config];
}

function homeKeys(): string[] {
  const home = homedir();
  const loose = isDirectory(home) ? readdirSync(home).filter(isSecret) : [];
  return [...KEYS_IN_HOME, ...loose].map((name) => path.join(home, name));
}

/** A read-only mount does not keep a program from connecting to a socket on it. */
function listeningSockets(): string[] {
  const bound = readFileSync("/proc/net/unix", "utf8").match(/(?<=\d )\/.*$/gm) ?? [];
  const agent = process.env.SSH_AUTH_SOCK;
  return existing(agent ? [...bound, agent] : bound).filter((socket) => !contains("/dev", socket));
}
