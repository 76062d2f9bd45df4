import {
  type Progress,
  type Registry,
  ToolError,
  type ToolFailure,
  type ToolResult,
  type ToolSuccess,
} from "@devtools-kit/core";
import { cut, failure, imagesOf, messageOf } from "@devtools-kit/core/doors";
import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from "@modelcontextprotocol/server";

/** Throws where the protocol, or the chosen profile, wants a JSON-RPC error in place of a result. */
export function toReply(result: ToolResult, registry: Registry, structured: boolean): CallToolResult {
  const { mcpHabits: profile, settings } = registry;
  const text = { type: "text", text: result.text } as const;
  // A call that goes on as a job has no data yet that fits its output schema, which binds every reply but an error.
  const isUnfinished = result.success && result.data.status === "running" && typeof result.data.tool === "string";
  if (structured && isUnfinished) return { content: [text], isError: true };
  if (result.success) {
    const images = imagesOf(result).map(
      ({ mime_type, base64 }) => ({ type: "image", mimeType: mime_type, data: base64 }) as const,
    );
    const structuredContent = structured && structuredForm(result, settings.max_output || Infinity);
    const unsendable = structuredContent && refuseNonJson(structuredContent);
    if (unsendable) return toReply(unsendable, registry, structured);
    return { content: [text, ...images], ...(structuredContent && { structuredContent }) };
  }
  const { error } = result;
  const code =
    error.code === "unknown_tool"
      ? (profile.unknownToolCode ?? ProtocolErrorCode.InvalidParams)
      : error.code === "invalid_arguments" && profile.invalidArgumentsCode;
  if (code) throw new ProtocolError(code, [error.message, error.hint].filter(Boolean).join(" "), error);
  // No structured form: clients would check it against the output schema, which describes a success.
  return { content: [text], isError: true };
}

/** Some clients show a model this form alone, so it carries the warnings, and a long text in it is cut as `text` is. */
function structuredForm({ data, text, warnings }: ToolSuccess, maxOutput: number): Record<string, unknown> {
  // A text over the limit means that this tool is exempt from it.
  const limit = text.length > maxOutput ? Infinity : maxOutput;
  const fields = Object.entries(data).map(([name, value]) => [
    name,
    typeof value === "string" ? cut(value, limit) : value,
  ]);
  return { ...Object.fromEntries(fields), ...(warnings.length > 0 && { warnings }) };
}

/** A transport that cannot write a reply drops it, and the client would wait for ever. */
function refuseNonJson(data: object): ToolFailure | undefined {
  try {
    JSON.stringify(data);
    return undefined;
  } catch (error) {
    return failure(
      new ToolError("internal", `The tool ran, but its data cannot be sent as JSON: ${messageOf(error)}.`),
    );
  }
}

/** Sends progress to a client that asked for it. */
export function progressSender({ mcpReq }: ServerContext): ((progress: Progress) => void) | undefined {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let last = -1;
  return ({ current, total, message }) => {
    // The protocol wants every figure above the last, but a tool may stand still, or start a new phase from zero.
    const progress = current > last ? current : Math.round(last * 1000 + 1) / 1000;
    last = progress;
    const params = { progressToken, progress, message, ...(total !== undefined && progress <= total && { total }) };
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  };
}
