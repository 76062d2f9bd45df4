import { isRecord, messageOf } from "@devtools-kit/core/doors";
import {
  type CallToolResult,
  type JSONRPCMessage,
  ProtocolError,
  ProtocolErrorCode,
  type RequestId,
} from "@modelcontextprotocol/server";
import type { CallRequest, ToolCall } from "../server.js";

interface PlainCall {
  id: RequestId;
  params: ToolCall & Pick<CallRequest, "_meta">;
}

const isId = (value: unknown) => typeof value === "string" || Number.isSafeInteger(value);

/** A well-formed `tools/call` with nothing in it for the SDK to act on. Any other message is the SDK's to judge. */
function isPlainCall(message: unknown): message is PlainCall {
  if (!isRecord(message) || message.method !== "tools/call" || !isRecord(message.params)) return false;
  if (message.jsonrpc !== "2.0" || !isId(message.id) || Object.keys(message).length !== 4) return false;
  const { name, arguments: args = {}, _meta = {}, ...others } = message.params;
  return (
    typeof name === "string" &&
    isRecord(args) &&
    Object.keys(others).length === 0 &&
    isRecord(_meta) &&
    (_meta.progressToken === undefined || isId(_meta.progressToken)) &&
    !Object.keys(_meta).some((key) => key.startsWith("io.modelcontextprotocol/"))
  );
}

/** Answers plain calls without the SDK, whose many checks of a request and its reply take as long as a small read. */
export class DirectCalls {
  readonly #running = new Map<unknown, AbortController>();
  /** A signal is slow to make, and one that was never aborted is as good as new. */
  #spare?: AbortController;
  #sdkIsBehind = false;

  constructor(private readonly answer: (call: ToolCall, request: CallRequest) => Promise<CallToolResult>) {}

  takes(message: unknown): message is PlainCall {
    return !this.#sdkIsBehind && isPlainCall(message);
  }

  /** A call that the client cancelled has no reply. */
  async reply({ id, params }: PlainCall): Promise<JSONRPCMessage | undefined> {
    const controller = this.#spare ?? new AbortController();
    this.#spare = undefined;
    const { signal } = controller;
    this.#running.set(id, controller);
    let reply: JSONRPCMessage;
    try {
      reply = { jsonrpc: "2.0", id, result: await this.answer(params, { id, signal, _meta: params._meta }) };
    } catch (error) {
      const { code = ProtocolErrorCode.InternalError, data } = error instanceof ProtocolError ? error : {};
      reply = { jsonrpc: "2.0", id, error: { code, message: messageOf(error), data } };
    }
    this.#running.delete(id);
    if (signal.aborted) return undefined;
    this.#spare = controller;
    return reply;
  }

  /** Must be told of each message that goes to the SDK, which acts on it a moment later: no call may overtake it. */
  passedToSdk(message: JSONRPCMessage): void {
    if ("method" in message && message.method === "notifications/cancelled") {
      this.#running.get(message.params?.requestId)?.abort();
    }
    if (this.#sdkIsBehind) return;
    this.#sdkIsBehind = true;
    setImmediate(() => {
      this.#sdkIsBehind = false;
    });
  }
}
