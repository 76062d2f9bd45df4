import { ToolError } from "@devtools-kit/core";
import { failure, fromJson, isRecord } from "@devtools-kit/core/doors";
import {
  type JSONRPCMessage,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  type RequestId,
} from "@modelcontextprotocol/server";

/** The levels of JSON around a call's arguments: the message and its `params`. */
export const ENVELOPE_DEPTH = 2;

const MAX_BATCH = 100;

class InvalidMessage extends ToolError {
  constructor() {
    super(
      "invalid_arguments",
      `This is not a JSON-RPC message, nor a batch of up to ${MAX_BATCH}.`,
      'Send {"jsonrpc": "2.0", "id", "method", "params"}.',
    );
  }
}

/** The message, or the batch of them that revision 2025-03-26 allows. */
export function messagesIn(json: unknown): JSONRPCMessage[] {
  const batch = Array.isArray(json) ? json : [json];
  if (batch.length === 0 || batch.length > MAX_BATCH) throw new InvalidMessage();
  try {
    return batch.map((message) => parseJSONRPCMessage(withPlainArguments(message)));
  } catch {
    throw new InvalidMessage();
  }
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
export function refusal(thrown: unknown, id: RequestId | null = null) {
  const { error, text } = failure(thrown);
  const isUnreadable = error.code === "invalid_arguments" && !(thrown instanceof InvalidMessage);
  const code = isUnreadable ? ProtocolErrorCode.ParseError : ProtocolErrorCode.InvalidRequest;
  return { jsonrpc: "2.0", id, error: { code, message: text, data: error } };
}

export const unknownSession = () =>
  new ToolError("not_found", "Session not found: it has ended, or the server was restarted.", "Connect again.");
