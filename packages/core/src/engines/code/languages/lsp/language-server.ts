import path from "node:path";
import { messageOf, ToolError } from "../../../../contract/errors.js";
import { Queue } from "../../../../contract/queue.js";
import { startProgram } from "../../../../host/process/start-program.js";
import { untilAborted } from "../../../../host/waiting.js";
import { Client, Refusal } from "./client.js";
import { Mirror } from "./mirror.js";
import type { Project } from "./project.js";
import { stampOf, textOnDisk } from "./project-files.js";
import { isSourceOf } from "./servers/index.js";

/** After this many failures within the time below, it is not started again until that time has passed. */
const MAX_FAILURES = 3;
const FAILURE_WINDOW_MS = 5 * 60_000;
const QUIET_MS = 300;
const MAX_SHOWN_CHANGES = 50;

/** A language server for one project. It is started when needed, kept up with the disk, and used by one job at a time. */
export class LanguageServer {
  readonly name: string;
  readonly #queue = new Queue();
  readonly #mirror?: Mirror;
  #client?: Client;
  /** What it read at its start, and will not read again. */
  #startedOn = "";
  #failures: { at: number; error: ToolError }[] = [];
  #closed = false;

  constructor(readonly project: Project) {
    const { entry, root, cache, program } = project;
    this.name = path.parse(program).name;
    this.#mirror = entry.generates && new Mirror(entry, root, `${cache}/mirror`);
  }

  /** Runs a job on a server that is ready and has seen the disk as it is. If the server dies, the job is run again. */
  use<T>(files: string[], signal: AbortSignal, job: (client: Client) => Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      signal.throwIfAborted();
      this.#requireHealthy();
      try {
        return await job(await this.#prepare(files));
      } catch (error) {
        const client = this.#client;
        if (client?.ended && !this.#closed) return attempt();
        throw client && error instanceof Refusal ? client.failure(`failed: ${messageOf(error)}`) : error;
      } finally {
        await this.#client?.close();
      }
    };
    return untilAborted(this.#queue.run(attempt), signal);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#client?.stop();
    this.project.cleanUp();
  }

  #requireHealthy(): void {
    if (this.#client?.ended) {
      this.#failures.push({ at: Date.now(), error: this.#client.ended });
      this.#client = undefined;
    }
    this.#failures = this.#failures.filter(({ at }) => Date.now() - at < FAILURE_WINDOW_MS);
    const last = this.#failures.at(-1)?.error;
    if (!last || this.#failures.length < MAX_FAILURES) return;
    const message = `${last.message} After ${MAX_FAILURES} failures it rests for ${FAILURE_WINDOW_MS / 60_000} minutes.`;
    throw new ToolError("unavailable", message, "Use grep_search and code_verify.");
  }

  async #prepare(files: string[]): Promise<Client> {
    const { project } = this;
    const { entry } = project;
    const changes = await project.refresh(files);
    if (changes.length > 0) await this.#mirror?.update(project.files.paths);
    const readOnce = (entry.readsOnce?.(project.folder) ?? []).map(stampOf);
    const basis = [...project.folders, ...readOnce].join("\n");
    // Servers reload a manifest in the background, if at all, and answer from the old one meanwhile.
    const isOutdated = basis !== this.#startedOn || changes.some((change) => !isSourceOf(entry, change.path));
    if (this.#client && !isOutdated) {
      this.#client.announce(changes);
      // Reading a changed file may be left for later too, but an open one counts at once.
      for (const { path } of this.#mirror && changes.length <= MAX_SHOWN_CHANGES ? changes : []) {
        const text = await textOnDisk(path);
        if (text !== undefined) this.#client.show(path, text);
      }
    } else {
      await this.#client?.stop();
      this.#client = undefined;
      this.#startedOn = basis;
      await this.#start();
    }
    const client = this.#client as Client;
    await (entry.ready?.(client) ?? this.#untilIndexed(client, files));
    return client;
  }

  /** Many servers begin to index only when a file is opened. */
  async #untilIndexed(client: Client, [file]: string[]): Promise<void> {
    const text = file && (await textOnDisk(file));
    if (file && text !== undefined) client.show(file, text);
    await client.untilQuiet(QUIET_MS);
  }

  async #start(): Promise<void> {
    const { project } = this;
    const { entry, confinement } = project;
    project.prepare();
    const program = await startProgram({
      program: project.program,
      args: entry.args?.(project) ?? [],
      cwd: project.folder,
      env: { ...project.env, ...(await entry.env?.(project)) },
      interactive: true,
      confinement,
    });
    const client = new Client(this.name, entry, program, this.#mirror);
    this.#client = client;
    if (this.#closed) await client.stop();
    await client.initialize(project.folders).catch(async (error) => {
      if (!client.ended) await client.stop(`could not start: ${messageOf(error)}`);
      throw error;
    });
  }
}
