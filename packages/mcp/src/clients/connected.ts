import type { ApprovalRequest, Registry, Session } from "@devtools-kit/core";
import type { CallToolResult, RequestId, Server } from "@modelcontextprotocol/server";
import { ANSWER_WITHIN_MS, canAsk, toAnswer, toForm } from "../questions.js";
import { progressSender, toReply } from "../replies.js";
import { buildServer, type CallRequest, type McpOptions, type ToolCall } from "../server.js";
import { foldersIn, type Reach, wantsRoots } from "./roots.js";

/** Some clients declare roots and never name them, or not before their own request is answered. */
const ROOTS_WAIT_MS = { list: 1000, call: 5000 };

/** A client of the revisions up to 2025-11-25: it shakes hands, is one session, and can be sent requests. */
export class ConnectedClient {
  readonly server: Server;
  readonly #session: Session;
  #roots?: { asked: number; known: Promise<void> };
  #listed = false;

  constructor(
    private readonly registry: Registry,
    private readonly options: McpOptions,
    private readonly reach: Reach,
  ) {
    this.#session = registry.session({ door: "mcp", clientTimesOut: true });
    this.server = buildServer(registry, options, {
      listChanges: true,
      list: ({ mcpReq }) => this.#sessionToList(mcpReq.id),
      call: (call, { mcpReq }) => this.#call(call, mcpReq),
    });
    const rootsChanged = () => {
      this.#roots = undefined;
      // Over HTTP a request may have no way to the client until the client makes one of its own.
      if (reach === "local") this.#askForRoots();
    };
    this.server.oninitialized = rootsChanged;
    this.server.setNotificationHandler("notifications/roots/list_changed", rootsChanged);
    this.server.onclose = () => void this.#session.close();
  }

  /** The reply to a call that did not come through `server`. */
  async answer(call: ToolCall, request: CallRequest): Promise<CallToolResult> {
    return toReply(await this.#call(call, request), this.registry, this.options.structured ?? false);
  }

  /** The session goes first, so that the calls under way are still answered. */
  async close(): Promise<void> {
    await this.#session.close();
    await new Promise(setImmediate);
    await this.server.close();
  }

  async #sessionToList(id: RequestId): Promise<Session> {
    await this.#waitForRoots(id, ROOTS_WAIT_MS.list);
    this.#listed = true;
    return this.#session;
  }

  async #call({ name, arguments: args }: ToolCall, { id, signal, _meta }: CallRequest) {
    await this.#waitForRoots(id, ROOTS_WAIT_MS.call);
    const { server } = this;
    return this.#session.call(name, args, {
      signal,
      onProgress: progressSender({
        _meta,
        notify: (progress) => server.notification(progress, { relatedRequestId: id }),
      }),
      approve: canAsk(this.options, server.getClientCapabilities())
        ? (question) => this.#ask(question, { id, signal })
        : undefined,
    });
  }

  /** A client that fails to answer is like one that cannot be asked: the call ends as `approval_required`. */
  #ask(question: ApprovalRequest, { id, signal }: CallRequest) {
    return this.server
      .request(
        { method: "elicitation/create", params: toForm(question) },
        { relatedRequestId: id, signal, timeout: ANSWER_WITHIN_MS },
      )
      .then(toAnswer, () => undefined);
  }

  async #waitForRoots(id: RequestId, most: number): Promise<void> {
    if (!this.#roots) this.#askForRoots(id);
    if (!this.#roots) return;
    const { asked, known } = this.#roots;
    let timer: NodeJS.Timeout | undefined;
    // Calls that wait here must go on in the order in which they came, so they all count from the same moment.
    const patience = new Promise((resolve) => {
      timer = setTimeout(resolve, Math.max(1, asked + most - Date.now()));
    });
    await Promise.race([known, patience]);
    clearTimeout(timer);
  }

  #askForRoots(relatedRequestId?: RequestId): void {
    if (!wantsRoots(this.#session, this.reach, this.server.getClientCapabilities())) return;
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
    this.#session.useClientRoots(folders, this.reach);
    if (listing() !== before) await this.server.sendToolListChanged();
  }
}
