import { isDeepStrictEqual } from "node:util";
import type { Registry, Session, ToolResult } from "@devtools-kit/core";
import type { Lease } from "@devtools-kit/core/doors";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { ANSWER_WITHIN_MS, canAsk, toAnswer, toForm } from "../questions.js";
import { progressSender } from "../replies.js";
import { buildServer, type McpOptions, type ToolCall } from "../server.js";
import { type Question, ResumableCall } from "./resumable-call.js";
import { type ClientLocation, foldersIn, wantsRoots } from "./roots.js";

/** A waiting call counts as under way, so questions that were abandoned must not be able to fill the server. */
const MAX_OPEN_QUESTIONS = 128;

/** The protocol has no sessions, so each transport says which one a request belongs to. */
export interface StatelessSessions {
  location: ClientLocation;
  /** The session whose tools are listed. */
  listed: Session;
  lease(context: ServerContext, roots: string[]): Lease<Session>;
}

interface LeasedCall {
  call: ResumableCall;
  lease: Lease<Session>;
}

interface OpenQuestion extends LeasedCall {
  question: Question;
  expiry: NodeJS.Timeout;
}

/** The clients of revision 2026-07-28. They cannot be sent requests: a question is a reply, and they call again. */
export class StatelessClients {
  /** By `requestState`: a random name that is good for one answer, to the same call. */
  readonly #open = new Map<string, OpenQuestion>();

  constructor(
    private readonly registry: Registry,
    private readonly options: McpOptions,
    private readonly sessions: StatelessSessions,
  ) {}

  createServer(): Server {
    return buildServer(this.registry, this.options, {
      listChanges: false,
      list: () => this.sessions.listed,
      call: (call, context) => this.#call(call, context),
    });
  }

  async #call(call: ToolCall, context: ServerContext): Promise<ToolResult | InputRequiredResult> {
    const answered = this.#takeAnswer(call, context);
    if (answered) return this.#advance(answered, context);

    const { location, listed } = this.sessions;
    const capabilities = envelopeField<ClientCapabilities>(context, CLIENT_CAPABILITIES_META_KEY);
    const hasRoots = wantsRoots(listed, location, capabilities);
    const announced = context.mcpReq.inputResponses?.roots;
    // Asked with every call, since this revision gives no notice when they change.
    if (hasRoots && !announced) return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
    const roots = hasRoots ? foldersIn(announced) : [];
    const lease = this.sessions.lease(context, roots);
    if (hasRoots) lease.session.useClientRoots(roots, location);
    const resumable = new ResumableCall(lease.session, call, canAsk(this.options, capabilities));
    return this.#advance({ lease, call: resumable }, context);
  }

  async #advance({ call, lease }: LeasedCall, context: ServerContext): Promise<ToolResult | InputRequiredResult> {
    const step = await call.advance({ signal: context.mcpReq.signal, onProgress: progressSender(context) });
    if ("success" in step) {
      lease.release();
      return step;
    }
    const [oldest] = this.#open.keys();
    if (oldest && this.#open.size >= MAX_OPEN_QUESTIONS) this.#abandon(oldest);
    const requestState = crypto.randomUUID();
    const expiry = setTimeout(() => this.#abandon(requestState), ANSWER_WITHIN_MS).unref();
    this.#open.set(requestState, { call, lease, question: step, expiry });
    return inputRequired({ requestState, inputRequests: { approval: inputRequired.elicit(toForm(step.request)) } });
  }

  /** An answer is ignored if it was not asked for, was used already, or comes with another call. */
  #takeAnswer(call: ToolCall, { mcpReq }: ServerContext): LeasedCall | undefined {
    const state = String(mcpReq.requestState());
    const response = mcpReq.inputResponses?.approval;
    if (!response || !isDeepStrictEqual(this.#open.get(state)?.call.call, call)) {
      this.#abandon(state);
      return undefined;
    }
    const open = this.#take(state);
    open?.question.answer(toAnswer(response));
    return open;
  }

  #abandon(state: string): void {
    const open = this.#take(state);
    open?.call.cancel();
    open?.lease.release();
  }

  #take(state: string): OpenQuestion | undefined {
    const open = this.#open.get(state);
    this.#open.delete(state);
    clearTimeout(open?.expiry);
    return open;
  }
}

/** What a client says of itself in each request. The SDK has checked its shape. */
export function envelopeField<T>({ mcpReq }: ServerContext, key: string): T | undefined {
  return (mcpReq.envelope as Record<string, T> | undefined)?.[key];
}
