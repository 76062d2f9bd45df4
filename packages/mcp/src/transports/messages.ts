import { ToolError } from "@devtools-kit/core";
import { failure, fromJson, isRecord } from "@devtools-kit/core/doors";
import {
  type JSONRPCMessage,
  LATEST_PROTOCOL_VERSION,
  PROTOCOL_VERSION_META_KEY,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  type RequestId,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";

/** The levels of JSON around a call's arguments: the message and its `params`. */
export const ENVELOPE_DEPTH = 2;

const MAX_BATCH = 100;

// Revisions are dates, and so compare as text. Before these, and until a client names one, plain JSON-RPC 2.0 holds.
const NO_BATCHES_SINCE = "2025-06-18";
const NO_NULL_ID_SINCE = "2025-11-25";

/** Valid JSON that breaks the protocol. */
class InvalidMessage extends ToolError {
  constructor(message: string) {
    super("invalid_arguments", message, 'Send one {"jsonrpc": "2.0", "id", "method", "params"} at a time.');
  }
}

/** The revision that a message settles on, if any. Known before the SDK replies, as a script may not wait for that. */
export function revisionOf(message: JSONRPCMessage): string | undefined {
  if (!("method" in message)) return undefined;
  const { protocolVersion, _meta } = message.params ?? {};
  if (message.method !== "initialize") return _meta?.[PROTOCOL_VERSION_META_KEY] as string | undefined;
  return SUPPORTED_PROTOCOL_VERSIONS.find((known) => known === protocolVersion) ?? LATEST_PROTOCOL_VERSION;
}

export function checkBatch({ length }: unknown[], revision = ""): void {
  if (revision >= NO_BATCHES_SINCE) throw new InvalidMessage(`Revision ${revision} of MCP has no batches.`);
  if (length === 0 || length > MAX_BATCH) throw new InvalidMessage(`A batch holds from 1 to ${MAX_BATCH} messages.`);
}

export function parseMessage(json: unknown): JSONRPCMessage {
  try {
    return parseJSONRPCMessage(withPlainArguments(json));
  } catch {
    throw new InvalidMessage("This is not a JSON-RPC message.");
  }
}

/** The message in a POST's body, or the batch of them. */
export function messagesIn(json: unknown): JSONRPCMessage[] {
  if (Array.isArray(json)) checkBatch(json);
  return [json].flat().map(parseMessage);
}

/** Clients send a call's arguments as `null`, or as the JSON text that a model wrote. The SDK would refuse both. */
export function withPlainArguments(message: unknown): unknown {
  if (Array.isArray(message)) return message.map(withPlainArguments);
  if (!isRecord(message) || message.method !== "tools/call" || !isRecord(message.params)) return message;
  const sent = message.params.arguments;
  if (sent !== null && typeof sent !== "string") return message;
  return { ...message, params: { ...message.params, arguments: fromJson(sent, /^\s*\{/) || {} } };
}

/** The JSON-RPC error for what never reached a tool. Our code and hint are in its text, and in its `data`. */
export function errorResponse(thrown: unknown, revision = "", id?: RequestId) {
  const { error, text } = failure(thrown);
  const isUnreadable = error.code === "invalid_arguments" && !(thrown instanceof InvalidMessage);
  const code = isUnreadable ? ProtocolErrorCode.ParseError : ProtocolErrorCode.InvalidRequest;
  const unknownId = revision >= NO_NULL_ID_SINCE ? undefined : null;
  return { jsonrpc: "2.0", id: id ?? unknownId, error: { code, message: text, data: error } };
}

export const unknownSessionError = () =>
  new ToolError("not_found", "Session not found: it has ended, or the server was restarted.", "Connect again.");
