import { setImmediate } from "node:timers/promises";
import type { ApprovalRequest, Registry, Session } from "@devtools-kit/core";
import { settlesWithin } from "@devtools-kit/core/doors";
import type { RequestId, Server, ServerContext } from "@modelcontextprotocol/server";
import { ANSWER_WITHIN_MS, canAsk, toAnswer, toForm } from "../questions.js";
import { progressSender } from "../replies.js";
import { buildServer, type McpOptions, openSession, type ToolCall } from "../server.js";
import { type ClientLocation, foldersIn, wantsRoots } from "./roots.js";

/** Some clients declare roots and never name them, or not before their own request is answered. */
const ROOTS_WAIT_MS = { list: 1000, call: 5000 };

/** A client of the revisions up to 2025-11-25: it sends `initialize`, is one session, and can be sent requests. */
export class ConnectedClient {
  readonly server: Server;
  readonly #session: Session;
  #roots?: { asked: number; known: Promise<void> };
  #listed = false;

  constructor(
    registry: Registry,
    private readonly options: McpOptions,
    private readonly location: ClientLocation,
  ) {
    this.#session = openSession(registry, options);
    this.server = buildServer(registry, options, {
      listChanges: true,
      list: ({ mcpReq }) => this.#sessionToList(mcpReq.id),
      call: (call, context) => this.#call(call, context),
    });
    const rootsChanged = () => {
      this.#roots = undefined;
      // Over HTTP the server may have no stream to ask on until the client sends a request.
      if (location === "local") this.#askForRoots();
    };
    this.server.oninitialized = rootsChanged;
    this.server.setNotificationHandler("notifications/roots/list_changed", rootsChanged);
    this.server.onclose = () => void this.#session.close();
  }

  /** The session goes first, so that the calls under way are still answered. */
  async close(): Promise<void> {
    await this.#session.close();
    await setImmediate();
    await this.server.close();
  }

  async #sessionToList(id: RequestId): Promise<Session> {
    await this.#waitForRoots(id, ROOTS_WAIT_MS.list);
    this.#listed = true;
    return this.#session;
  }

  async #call({ name, arguments: args }: ToolCall, context: ServerContext) {
    await this.#waitForRoots(context.mcpReq.id, ROOTS_WAIT_MS.call);
    const askable = canAsk(this.options, this.server.getClientCapabilities());
    return this.#session.call(name, args, {
      signal: context.mcpReq.signal,
      onProgress: progressSender(context),
      approve: askable ? (question) => this.#ask(question, context) : undefined,
    });
  }

  /** A client that fails to answer is like one that cannot be asked: the call ends as `approval_required`. */
  #ask(question: ApprovalRequest, { mcpReq: { id, signal } }: ServerContext) {
    return this.server
      .request(
        { method: "elicitation/create", params: toForm(question) },
        { relatedRequestId: id, signal, timeout: ANSWER_WITHIN_MS },
      )
      .then(toAnswer, () => undefined);
  }

  async #waitForRoots(id: RequestId, limitMs: number): Promise<void> {
    if (!this.#roots) this.#askForRoots(id);
    if (!this.#roots) return;
    const { asked, known } = this.#roots;
    // Calls that wait here must go on in the order in which they came, so they all count from the same moment.
    await settlesWithin(known, Math.max(1, asked + limitMs - Date.now()));
  }

  #askForRoots(relatedRequestId?: RequestId): void {
    if (!wantsRoots(this.#session, this.location, this.server.getClientCapabilities())) return;
    const known: Promise<void> = this.server
      .listRoots(undefined, { relatedRequestId })
      .then((reply) => (this.#roots?.known === known ? this.#useRoots(foldersIn(reply)) : undefined))
      // A client that cannot name its roots works in the ones that it has.
      .catch(() => {});
    this.#roots = { asked: Date.now(), known };
  }

  async #useRoots(folders: string[]): Promise<void> {
    const listing = () => this.#listed && JSON.stringify(this.#session.list());
    const before = listing();
    this.#session.useClientRoots(folders, this.location);
    if (listing() !== before) await this.server.sendToolListChanged();
  }
}
