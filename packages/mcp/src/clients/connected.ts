import type { ApprovalRequest, Registry, Session } from "@devtools-kit/core";
import type { Server, ServerContext } from "@modelcontextprotocol/server";
import { ANSWER_WITHIN_MS, canAsk, toAnswer, toForm } from "../questions.js";
import { progressSender } from "../replies.js";
import { buildServer, type McpOptions, type ToolCall } from "../server.js";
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
    registry: Registry,
    private readonly options: McpOptions,
    private readonly reach: Reach,
  ) {
    this.#session = registry.session({ door: "mcp" });
    this.server = buildServer(registry, options, {
      listChanges: true,
      list: (context) => this.#sessionToList(context),
      call: (call, context) => this.#call(call, context),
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

  /** The session goes first, so that the calls under way are still answered. */
  async close(): Promise<void> {
    await this.#session.close();
    await new Promise(setImmediate);
    await this.server.close();
  }

  async #sessionToList(context: ServerContext): Promise<Session> {
    await this.#waitForRoots(context, ROOTS_WAIT_MS.list);
    this.#listed = true;
    return this.#session;
  }

  async #call({ name, arguments: args }: ToolCall, context: ServerContext) {
    await this.#waitForRoots(context, ROOTS_WAIT_MS.call);
    return this.#session.call(name, args, {
      signal: context.mcpReq.signal,
      onProgress: progressSender(context),
      approve: canAsk(this.options, this.server.getClientCapabilities())
        ? (request) => ask(request, context)
        : undefined,
    });
  }

  async #waitForRoots(context: ServerContext, most: number): Promise<void> {
    if (!this.#roots) this.#askForRoots(context);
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

  #askForRoots(context?: ServerContext): void {
    if (!wantsRoots(this.#session, this.reach, this.server.getClientCapabilities())) return;
    const known: Promise<void> = this.server
      .listRoots(undefined, { relatedRequestId: context?.mcpReq.id })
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

/** A client that fails to answer is like one that cannot be asked: the call ends as `approval_required`. */
function ask(request: ApprovalRequest, { mcpReq }: ServerContext) {
  return mcpReq
    .send(
      { method: "elicitation/create", params: toForm(request) },
      { signal: mcpReq.signal, timeout: ANSWER_WITHIN_MS },
    )
    .then(toAnswer, () => undefined);
}
