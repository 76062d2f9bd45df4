import type { CallOptions, PendingApproval, Plan, ToolEvent, ToolResult } from "@devtools-kit/core";
import {
  badSignalError,
  failure,
  type OpenedSession,
  SESSION_HEADER,
  SESSION_ID_HEADER,
  ToolError,
  typedTools,
  withWarning,
} from "@devtools-kit/core/portable";
import { answerBody, argumentsBody, callOver, randomName, toolPath } from "./call.js";
import { EventFeed } from "./event-feed.js";
import { openSession, sessionPath } from "./open-session.js";
import { requestJson } from "./replies.js";
import { SendOrder } from "./send-order.js";
import type { Transport } from "./transport.js";
import type { ConnectOptions, RemoteSession } from "./types.js";

const REOPENED = "The session had ended on the server, so its jobs are gone and no file counts as read.";

const saysSessionEnded = (outcome: unknown) =>
  (outcome as { data?: { session_ended?: unknown } } | undefined)?.data?.session_ended === true;

export class ClientSession implements RemoteSession {
  readonly tools = typedTools(this);
  readonly #listeners = new Set<{ name: string; listener(event?: ToolEvent): unknown }>();
  readonly #calls = new Map<AbortController, Promise<unknown>>();
  readonly #order = new SendOrder();
  #feed?: EventFeed;
  #reopening?: Promise<void>;
  #warning?: string;
  #closed?: Promise<void>;

  static async open(send: Transport, options: ConnectOptions): Promise<ClientSession> {
    const name = options.session ?? randomName();
    return new ClientSession(send, options, name, await openSession(send, name, options.tools));
  }

  private constructor(
    private readonly transport: Transport,
    private readonly options: ConnectOptions,
    private readonly name: string,
    private opened: OpenedSession,
  ) {}

  get id() {
    return this.opened.id;
  }

  get roots() {
    return this.opened.roots;
  }

  get settings() {
    return this.opened.settings;
  }

  readonly approvals: RemoteSession["approvals"] = {
    pending: async () => {
      const request = { method: "GET", path: "/v1/approvals" };
      return (await requestJson<{ approvals: PendingApproval[] }>(this.transport, request)).approvals;
    },
    answer: async (id, answer) => {
      const path = `/v1/approvals/${encodeURIComponent(id)}`;
      await requestJson(this.transport, { method: "POST", path, body: answerBody(answer) });
    },
  };

  list() {
    const tools = this.opened.listed.flatMap((name) => this.describe(name) ?? []);
    return tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
  }

  callable() {
    return this.opened.tools.map(({ name }) => name);
  }

  describe(name: string) {
    return structuredClone(this.opened.tools.find((tool) => tool.name === name));
  }

  async call(name: string, args?: unknown, given?: CallOptions): Promise<ToolResult> {
    const options = given ?? {};
    const badSignal = badSignalError(options);
    if (badSignal) return failure(badSignal);
    if (this.#closed) return failure(new ToolError("cancelled", "The session is closed.", "Open a new session."));
    const controller = new AbortController();
    const cancel = () => controller.abort();
    if (options.signal?.aborted) cancel();
    options.signal?.addEventListener("abort", cancel);
    const approve = options.approve ?? this.options.approve;
    const result = this.#call(name, args, { ...options, approve, signal: controller.signal }).catch(failure);
    this.#calls.set(controller, result);
    await result;
    this.#calls.delete(controller);
    options.signal?.removeEventListener("abort", cancel);
    return result;
  }

  async plan(name: string, args?: unknown): Promise<Plan> {
    const ask = () =>
      requestJson<Plan>(this.#send, { method: "POST", path: `${toolPath(name)}/plan`, body: argumentsBody(args) });
    try {
      return await ask().catch((error) => (saysSessionEnded(error) ? this.#reopen().then(ask) : Promise.reject(error)));
    } catch (thrown) {
      const { error } = failure(thrown);
      const request = { id: "", tool: name, arguments: {}, effects: [], reason: error.message };
      return { decision: "deny", request, error };
    }
  }

  on(name: "event" | "gap", listener: (event: ToolEvent) => unknown): () => void {
    if ((name !== "event" && name !== "gap") || typeof listener !== "function") {
      throw new ToolError("invalid_arguments", 'on takes "event" and a function.', "Tell events apart by event.type.");
    }
    const subscription = { name, listener };
    this.#listeners.add(subscription);
    if (!this.#closed) this.#feed ??= this.#startFeed();
    return () => {
      this.#listeners.delete(subscription);
      if (this.#listeners.size > 0) return;
      this.#feed?.stop();
      this.#feed = undefined;
    };
  }

  close(): Promise<void> {
    this.#closed ??= (async () => {
      for (const controller of this.#calls.keys()) controller.abort();
      await Promise.all(this.#calls.values());
      this.#feed?.stop();
      if (this.options.session !== undefined) return;
      // A server that cannot be reached ends the session itself, once it has been idle.
      await requestJson(this.transport, { method: "DELETE", path: sessionPath(this.name) }).catch(() => {});
    })();
    return this.#closed;
  }

  readonly #send: Transport = (request) =>
    this.transport({
      ...request,
      headers: { ...request.headers, [SESSION_HEADER]: this.name, [SESSION_ID_HEADER]: this.id },
    });

  async #call(name: string, args: unknown, options: CallOptions & { signal: AbortSignal }): Promise<ToolResult> {
    const readOnly = this.opened.tools.find((tool) => tool.name === name)?.annotations.readOnly;
    const attempt = () =>
      this.#order.inTurn(this.#send, { readOnly, signal: options.signal }, async (send) => {
        await this.#feed?.opened();
        return callOver(send, name, args, options);
      });
    let { result, lastEvent } = await attempt();
    // The server says this only of a call that it did not start, and such a call has no events.
    if (lastEvent === undefined && saysSessionEnded(result))
      ({ result, lastEvent } = await this.#reopen().then(attempt));
    if (lastEvent === undefined) return result;
    await this.#feed?.reached(lastEvent);
    const warning = this.#warning;
    this.#warning = undefined;
    return warning ? withWarning(result, warning) : result;
  }

  #reopen(): Promise<void> {
    this.#reopening ??= openSession(this.transport, this.name, this.options.tools)
      .then((opened) => {
        if (opened.id !== this.id) this.#warning = REOPENED;
        this.opened = opened;
      })
      .finally(() => (this.#reopening = undefined));
    return this.#reopening;
  }

  #startFeed(): EventFeed {
    return new EventFeed(this.#send, {
      onEvent: (event) => {
        const [wanted, given] = event.type === "gap" ? ["gap"] : ["event", event];
        // As in a local session, a broken listener harms nobody else.
        for (const { name, listener } of [...this.#listeners]) {
          if (name === wanted) (async () => listener(given))().catch(() => {});
        }
      },
      mend: async (error) => saysSessionEnded(error) && this.#reopen().then(() => true),
    });
  }
}
