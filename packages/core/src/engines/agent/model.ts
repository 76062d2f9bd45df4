import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { APICallError, type LanguageModel, RetryError } from "ai";
import { messageOf, ToolError } from "../../contract/errors.js";
import type { Settings } from "../../contract/settings.js";
import { shorten } from "../../contract/wording.js";
import { withDeadline } from "../../host/deadline.js";
import { parseServiceUrl } from "../../host/net/address.js";
import { send } from "../../host/net/request.js";
import { findRoute } from "../../host/net/route.js";

/** A local model on a laptop can take minutes over one reply. */
const REPLY_MINUTES = 10;

// Not exported: the published types would then reach this file, and with it `ai`, which users need not install.
type ModelSettings = Pick<Settings, "model" | "model_url" | "model_key">;

export function openModel({ model, model_url, model_key }: ModelSettings): LanguageModel {
  if (!model || !model_url) {
    throw new ToolError(
      "unavailable",
      "sub_agent has no model.",
      "Ask the user to set DEVTOOLS_MODEL and DEVTOOLS_MODEL_URL (an OpenAI-compatible endpoint), and DEVTOOLS_MODEL_KEY if it needs one.",
    );
  }
  const url = parseServiceUrl(model_url, "DEVTOOLS_MODEL_URL");
  url.pathname = `${url.pathname.replace(/(\/chat\/completions)?\/*$/, "") || "/v1"}/chat/completions`;
  const provider = createOpenAICompatible({
    name: "devtools",
    baseURL: url.origin,
    apiKey: model_key?.trim(),
    fetch: (_, init) => post(url, init),
  });
  return provider(model);
}

/** Not the global fetch, which ignores the proxy variables and gives up on a reply after five minutes. */
function post(url: URL, init: RequestInit = {}): Promise<Response> {
  const late = new ToolError("timeout", `The model gave no reply in ${REPLY_MINUTES} minutes.`, "Try again later.");
  const limit = { milliseconds: REPLY_MINUTES * 60_000, late, signal: init.signal ?? undefined };
  return withDeadline(limit, async ({ signal }) => {
    const request = { headers: Object.fromEntries(new Headers(init.headers)), body: String(init.body), signal };
    const { status, headers, read } = await send(await findRoute(url, signal), request);
    const body = await read();
    const passedOn = Object.entries(headers).filter(([name]) => /^(content-type|retry-after)/.test(name));
    return new Response(body.length > 0 ? body : null, {
      status,
      headers: passedOn.map(([name, value]) => [name, String(value)]),
    });
  });
}

/** Some endpoints repeat the key in their complaint. */
export function modelFailure(thrown: unknown, { model_key }: ModelSettings): ToolError {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  if (error instanceof ToolError) return error;
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  const said = model_key ? messageOf(error).replaceAll(model_key.trim(), "[key]") : messageOf(error);
  return new ToolError(
    "unavailable",
    `The model's endpoint failed${status ? ` (HTTP ${status})` : ""}: ${shorten(said, 400) || "it gave no reason"}`,
    hintFor(status ?? 0),
  );
}

function hintFor(status: number): string {
  if (status === 401 || status === 403) return "Ask the user to check DEVTOOLS_MODEL_KEY.";
  if (status === 429 || status >= 500) return "Try again later, or do the task yourself.";
  return "Do the task yourself, or ask the user to check DEVTOOLS_MODEL and DEVTOOLS_MODEL_URL.";
}
