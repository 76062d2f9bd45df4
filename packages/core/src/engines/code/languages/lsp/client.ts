import { EventEmitter, once } from "node:events";
import { basename } from "node:path";
import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createMessageConnection, type MessageConnection, ResponseError } from "vscode-jsonrpc/node";
import type * as LSP from "vscode-languageserver-protocol";
import { messageOf, ToolError } from "../../../../contract/errors.js";
import { MEGABYTE } from "../../../../contract/limits.js";
import { isRecord } from "../../../../contract/schema.js";
import { shorten } from "../../../../contract/wording.js";
import { withSlashes } from "../../../../host/paths.js";
import type { RunningProgram } from "../../../../host/process/running-program.js";
import { settlesWithin } from "../../../../host/waiting.js";
import { CAPABILITIES } from "./capabilities.js";
import type { Mirror } from "./mirror.js";
import { type DiskChange, textOnDisk } from "./project-files.js";
import type { Connection, ServerEntry } from "./servers/entry.js";

const MAX_MEMORY_MB = 4096;
const WATCH_EVERY_MS = 1000;
/** A server that owes an answer, and for this long says nothing and uses no processor time, is hung. */
const HUNG_MS = 30_000;
/** However busy it seems. */
const SILENT_MS = 10 * 60_000;
/** RequestCancelled, ContentModified and ServerCancelled: the protocol's ways of saying "ask again". */
const ASK_AGAIN = [-32800, -32801, -32802];
const MAX_ATTEMPTS = 40;
const CHANGE_TYPES = { created: 1, changed: 2, deleted: 3 } as const;

/** A request that the server understood and turned down. */
export class Refusal extends Error {}

/** One run of a language server, and our side of the protocol. Paths are the workspace's, even if it sees a mirror. */
export class Client implements Connection {
  readonly published = new Map<string, LSP.PublishDiagnosticsParams>();
  /** The work that it reports to be in progress. */
  readonly working = new Set<unknown>();
  capabilities: LSP.ServerCapabilities = {};
  /** Why it no longer runs. */
  ended?: ToolError;

  readonly #connection: MessageConnection;
  readonly #messages = new EventEmitter().setMaxListeners(0);
  readonly #notifications: { method: string; params: unknown }[] = [];
  readonly #open = new Map<string, { text: string; version: number }>();
  readonly #watch = setInterval(() => this.#inspect(), WATCH_EVERY_MS).unref();
  #version = 0;
  #waiting = 0;
  #lastMessage = Date.now();
  #lastWork = { at: Date.now(), ticks: 0 };
  #errorOutput = "";
  #panic?: string;

  constructor(
    readonly name: string,
    readonly entry: ServerEntry,
    private readonly program: RunningProgram,
    private readonly mirror?: Mirror,
  ) {
    program.stderr.on("data", (chunk) => {
      // A stack trace begins with its reason, and a log ends with it.
      this.#panic ??= /^(panic|fatal error): .*/m.exec(`${chunk}`)?.[0];
      this.#errorOutput = `${this.#errorOutput}${chunk}`.slice(-300);
    });
    void program.done.then(({ exitCode, signal }) => {
      const said = this.#panic ?? this.#errorOutput.trim().replace(/\s+/g, " ");
      this.#end(`ended with ${signal ?? `exit code ${exitCode}`}${said && `: ${said}`}`);
    });
    this.#connection = createMessageConnection(program.stdout, program.input as Writable);
    this.#connection.onRequest((method, params) => this.#answer(method, params));
    this.#connection.onNotification((method, params) => this.#hear(method, params));
    this.#connection.onUnhandledProgress(({ token, value }) => {
      if (value?.kind === "end") this.working.delete(token);
      else this.working.add(token);
      this.#wake();
    });
    this.#connection.listen();
    // Whoever waits for it has a timer, which holds this process open.
    program.unref();
  }

  async initialize(folders: string[]): Promise<void> {
    const workspaceFolders = folders.map((folder) => ({ uri: this.uriOf(folder), name: basename(folder) }));
    const { capabilities } = await this.request<LSP.InitializeResult>("initialize", {
      // In the sandbox our pid means nothing, and a server would take us for dead.
      processId: null,
      clientInfo: { name: "devtools-kit" },
      rootUri: workspaceFolders[0]?.uri ?? null,
      workspaceFolders,
      capabilities: CAPABILITIES,
      initializationOptions: this.entry.options,
    } satisfies LSP.InitializeParams);
    this.capabilities = { ...capabilities, ...this.capabilities };
    this.#notify("initialized", {});
    // Some servers, as pyright, answer nothing until they have been told of their settings.
    if (!this.entry.ready) this.#notify("workspace/didChangeConfiguration", { settings: this.entry.options ?? {} });
  }

  uriOf = (path: string): string => pathToFileURL(this.mirror?.toMirror(path) ?? path).href;

  /** A URI that names no file, such as that of a compiled class, is given back as it is. */
  pathOf = (uri: string): string => {
    if (!uri.startsWith("file:")) return uri;
    // Some servers write Windows' drive letters small.
    const path = withSlashes(fileURLToPath(uri)).replace(/^[a-z]:/, (drive) => drive.toUpperCase());
    return this.mirror?.toReal(path) ?? path;
  };

  failure(what: string): ToolError {
    const message = `The language server ${this.name} ${shorten(what.trim(), 500).replace(/\.$/, "")}.`;
    return new ToolError("unavailable", message, "Send the call again, or use grep_search and code_verify.");
  }

  async request<Answer>(method: string, params: object): Promise<Answer> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#owed(() => this.#connection.sendRequest<Answer>(method, params));
      } catch (error) {
        const isAnswer = error instanceof ResponseError && (error.code < -32099 || error.code > -32096);
        // A broken pipe is noticed before the exit that explains it.
        if (!isAnswer) await settlesWithin(this.program.done, 2000);
        if (this.ended || !isAnswer) throw this.#end(`broke off: ${messageOf(error)}`);
        if (!ASK_AGAIN.includes(error.code)) throw new Refusal(error.message);
        if (attempt === MAX_ATTEMPTS) throw this.failure(`keeps cancelling ${method}`);
        await sleep(attempt * 10);
      } finally {
        this.#lastMessage = Date.now();
      }
    }
  }

  until(isMet: () => boolean): Promise<void> {
    return this.#owed(async () => {
      while (!isMet()) {
        if (this.ended) throw this.ended;
        await once(this.#messages, "message");
      }
    });
  }

  /** Waits until the server reports no work, and has been silent for a while. */
  async untilQuiet(milliseconds: number): Promise<void> {
    do {
      await this.until(() => this.working.size === 0);
      await sleep(milliseconds);
    } while (this.working.size > 0 || Date.now() - this.#lastMessage < milliseconds);
    if (this.ended) throw this.ended;
  }

  latest<Params>(method: string): Params | undefined {
    return this.#notifications.findLast((each) => each.method === method)?.params as Params | undefined;
  }

  heard<Params>(method: string, fits: (params: Params) => boolean): boolean {
    return this.#notifications.some((each) => each.method === method && fits(each.params as Params));
  }

  versionOf = (path: string): number | undefined => this.#open.get(path)?.version;

  /** Has the server take this text for the file, until `close`. */
  show(path: string, text: string): void {
    const shown = this.#open.get(path);
    if (shown?.text === text) return;
    const [uri, version] = [this.uriOf(path), ++this.#version];
    this.#open.set(path, { text, version });
    if (shown) this.#notify("textDocument/didChange", { textDocument: { uri, version }, contentChanges: [{ text }] });
    else {
      const languageId = this.entry.languageId?.(path) ?? this.entry.language;
      this.#notify("textDocument/didOpen", { textDocument: { uri, languageId, version, text } });
    }
  }

  /** Hands files back to the disk. */
  async close(paths: Iterable<string> = this.#open.keys()): Promise<void> {
    for (const path of [...paths].filter((each) => this.#open.has(each))) {
      // A server may take its time to read the file again, and go by the old text meanwhile.
      const text = await textOnDisk(path);
      if (text !== undefined) this.show(path, text);
      this.#open.delete(path);
      this.#notify("textDocument/didClose", { textDocument: { uri: this.uriOf(path) } });
    }
  }

  announce(changes: DiskChange[]): void {
    const events = changes.map(({ path, kind }) => ({ uri: this.uriOf(path), type: CHANGE_TYPES[kind] }));
    if (events.length > 0) this.#notify("workspace/didChangeWatchedFiles", { changes: events });
  }

  async stop(why = "was stopped"): Promise<void> {
    this.#end(why);
    await this.program.done;
  }

  #notify(method: string, params: object): void {
    // If it has gone, the next request says so.
    (async () => this.#connection.sendNotification(method, params))().catch(() => {});
  }

  async #owed<T>(wait: () => Promise<T>): Promise<T> {
    if (this.ended) throw this.ended;
    if (this.#waiting++ === 0) this.#lastWork.at = Date.now();
    try {
      return await wait();
    } finally {
      this.#waiting--;
    }
  }

  #answer(method: string, params: unknown): unknown {
    this.#wake();
    if (method === "workspace/configuration")
      return (params as LSP.ConfigurationParams).items.map(({ section }) => sectionOf(this.entry.options, section));
    if (method === "workspace/applyEdit") return { applied: false };
    if (method === "client/registerCapability") {
      const isPull = (params as LSP.RegistrationParams).registrations.some(
        (r) => r.method === "textDocument/diagnostic",
      );
      if (isPull) this.capabilities.diagnosticProvider = { interFileDependencies: true, workspaceDiagnostics: false };
    }
    return null;
  }

  #hear(method: string, params: unknown): void {
    if (method === "textDocument/publishDiagnostics") {
      const pushed = params as LSP.PublishDiagnosticsParams;
      this.published.set(this.pathOf(pushed.uri), pushed);
    } else if (/status$/i.test(method)) {
      this.#notifications.push({ method, params });
    }
    this.#wake();
  }

  #wake(): void {
    this.#lastMessage = Date.now();
    this.#messages.emit("message");
  }

  #inspect(): void {
    const [usage, now, limit] = [this.program.usage(), Date.now(), this.entry.maxMemory ?? MAX_MEMORY_MB];
    if (usage && usage.bytes > limit * MEGABYTE)
      this.#end(`went over its ${limit} MB of memory (language_servers.${this.entry.language}.max_memory)`);
    if (!usage || usage.ticks !== this.#lastWork.ticks) this.#lastWork = { at: now, ticks: usage?.ticks ?? 0 };
    const silence = now - this.#lastMessage;
    const isHung = silence > SILENT_MS || (silence > HUNG_MS && now - this.#lastWork.at > HUNG_MS);
    if (this.#waiting === 0) this.#lastMessage = Math.max(this.#lastMessage, now - WATCH_EVERY_MS);
    else if (isHung) this.#end("stopped answering");
  }

  #end(why: string): ToolError {
    if (this.ended) return this.ended;
    this.ended = this.failure(why);
    clearInterval(this.#watch);
    this.#connection.dispose();
    this.program.stop("stopped");
    this.#wake();
    return this.ended;
  }
}

/** The part of the options that a dotted name asks for; the whole, for the server's own name. */
function sectionOf(options: unknown, section = ""): unknown {
  const part = section.split(".").reduce((at, key) => (isRecord(at) ? at[key] : undefined), options);
  return part ?? (section.includes(".") ? null : (options ?? null));
}
