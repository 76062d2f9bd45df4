import { rmSync } from "node:fs";
import path, { posix } from "node:path";
import type { ToolContext } from "../../../../contract/tool.js";
import { digest } from "../../../../host/digest.js";
import { contains, namesIn, withSlashes } from "../../../../host/paths.js";
import { sendSignal } from "../../../../host/platform/process-groups.js";
import { type Confinement, confinementOf } from "../../../../host/process/confinement.js";
import { programEnvironment } from "../../../../host/process/environment.js";
import { ensurePrivateFolder, workspaceFolder } from "../../../../host/state-folder.js";
import { listFiles } from "../../../../host/walk/list-files.js";
import { serversFolder } from "./find-server.js";
import { INSTALLED, ProjectFiles } from "./project-files.js";
import { withDependents } from "./projects.js";
import type { ServerEntry, Site } from "./servers/entry.js";
import { isSourceOf } from "./servers/index.js";

let made = 0;

/** A project as one program works on it: its folders and files, and where and how that program runs. */
export class Project implements Site {
  readonly files: ProjectFiles;
  readonly cache: string;
  readonly scratch: string;
  readonly env: Record<string, string>;
  readonly confinement?: Confinement;
  /** Its own, then those of the projects that depend on it. */
  folders: string[];
  /** The sources in the root that belong to none of those. */
  outside: string[] = [];

  constructor(
    readonly entry: ServerEntry,
    readonly program: string,
    readonly folder: string,
    readonly root: string,
    context: ToolContext,
  ) {
    const { home, sandbox } = context.settings;
    // What was built in the sandbox must never run outside it.
    const name = `${path.parse(program).name}-${digest(folder)}${sandbox ? "-sandboxed" : ""}`;
    this.cache = withSlashes(path.join(workspaceFolder(home, root), "languages", name));
    this.scratch = `${this.cache}/process-${process.pid}-${++made}`;
    this.files = new ProjectFiles(entry);
    this.folders = [folder];
    this.env = programEnvironment(context.settings);
    const confinement = confinementOf(context);
    const readable = [...context.roots, serversFolder(home)];
    this.confinement = confinement && { ...confinement, writable: [this.cache], readable };
  }

  get sandboxed(): boolean {
    return this.confinement !== undefined;
  }

  /** Looks at the disk, and gives what changed since the last look. */
  async refresh(also: Iterable<string>) {
    const { entry, folder, root } = this;
    const listed = (await listFiles(root))
      .filter((file) => !INSTALLED.test(file))
      .map((file) => posix.join(root, file));
    const folders = withDependents(entry, folder, root, listed);
    const isOwn = (file: string) => folders.some((each) => contains(each, file));
    const own = listed.filter(isOwn);
    this.outside = listed.filter((file) => isSourceOf(entry, file) && !isOwn(file));
    this.folders = folders;
    // A project in an ignored folder was not listed with the root.
    const ignored = own.length > 0 ? [] : await listFiles(folder, { named: true });
    return this.files.scan([...own, ...ignored.map((file) => posix.join(folder, file))], also);
  }

  /** Makes its folders, and clears away those of processes that were killed. */
  prepare(): void {
    for (const name of namesIn(this.cache)) {
      const pid = Number(/^process-(\d+)/.exec(name)?.[1]);
      if (pid && !sendSignal(pid, 0)) rmSync(path.join(this.cache, name), { recursive: true, force: true });
    }
    ensurePrivateFolder(this.scratch);
  }

  cleanUp(): void {
    rmSync(this.scratch, { recursive: true, force: true });
  }
}
