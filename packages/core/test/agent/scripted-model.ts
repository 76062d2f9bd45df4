import { json, proxyVariables, site } from "../web/site.ts";

/**
 * An OpenAI-compatible endpoint on loopback. `script` is a list of turns, or a function of the step and the request.
 * A turn is an answer, a call as [tool, arguments], or a handler of the raw response.
 */
export async function scriptedModel(script, { tokens = 100 } = {}) {
  proxyVariables();
  const bodies = [];
  const { url, requests } = await site({
    async "/v1/chat/completions"(response, request) {
      const body = JSON.parse(request.body);
      bodies.push(body);
      const step = body.messages.filter(({ role }) => role === "assistant").length;
      const turn = await (Array.isArray(script) ? script[step] : script(step, body));
      if (typeof turn === "function") return turn(response);
      const choice =
        typeof turn === "string"
          ? { message: { role: "assistant", content: turn }, finish_reason: "stop" }
          : { message: { role: "assistant", tool_calls: [toolCall(step, ...turn)] }, finish_reason: "tool_calls" };
      json({ choices: [choice], usage: { prompt_tokens: tokens, completion_tokens: 10 } })(response);
    },
  });
  return {
    settings: { model: "scripted", model_url: `${url}/v1`, model_key: "the-key" },
    requests,
    bodies,
    /** What the tools told the model, as of its last request. */
    toolReplies: () => bodies.at(-1).messages.flatMap(({ role, content }) => (role === "tool" ? content : [])),
  };
}

const toolCall = (step, name, args) => ({
  id: `call_${step}`,
  type: "function",
  function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
});

/** OpenAI's Responses API on loopback. A turn is an answer, a call as [tool, arguments], or a whole output item. */
export async function scriptedResponses(script) {
  const { url, bodies } = await scriptedEndpoint("/v1/responses", (step) => {
    const turn = script[step];
    const ids = { id: `item_${step}`, call_id: `call_${step}`, status: "completed" };
    const item =
      typeof turn === "string"
        ? { type: "message", role: "assistant", content: [{ type: "output_text", text: turn, annotations: [] }] }
        : Array.isArray(turn)
          ? { type: "function_call", ...toolCall(step, ...turn).function }
          : turn;
    return { id: `response_${step}`, object: "response", status: "completed", output: [{ ...ids, ...item }] };
  });
  const outputs = () => bodies.at(-1).input.filter(({ type }) => type?.endsWith("_output"));
  return { baseURL: `${url}/v1`, bodies, outputs };
}

/** Anthropic's Messages API on loopback. A turn is an answer, or a call as [tool, input]. */
export function scriptedMessages(script) {
  return scriptedEndpoint("/v1/messages", (step) => {
    const turn = script[step];
    return typeof turn === "string"
      ? { role: "assistant", stop_reason: "end_turn", content: [{ type: "text", text: turn }] }
      : {
          role: "assistant",
          stop_reason: "tool_use",
          content: [{ type: "tool_use", id: `use_${step}`, name: turn[0], input: turn[1] }],
        };
  });
}

async function scriptedEndpoint(route, replyAt) {
  proxyVariables();
  const bodies = [];
  const { url } = await site({
    [route](response, request) {
      json(replyAt(bodies.push(JSON.parse(request.body)) - 1))(response);
    },
  });
  return { url, bodies };
}
