import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";

const MODELS = ["openai/mock", "openai/gpt-mock", "openai/gemini-mock"];

/**
 * An OpenAI-compatible server on loopback that gives `replies` in turn, and the last one from then on. A reply is
 * text, an HTTP status, or a function that gives one. `env` points Aider at it, and also makes it Aider's proxy:
 * a request for any other host ends here, in `strays`.
 */
export async function startModel(home, replies) {
  const requests = [];
  const strays = [];
  const server = createServer(async (request, response) => {
    if (request.url !== "/v1/chat/completions") {
      strays.push(request.url);
      return response.writeHead(404).end();
    }
    requests.push(await json(request));
    const next = replies[Math.min(requests.length, replies.length) - 1];
    const reply = typeof next === "function" ? await next() : next;
    const choices = [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: reply } }];
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    const failed = typeof reply === "number";
    response.writeHead(failed ? reply : 200, { "content-type": "application/json" });
    response.end(JSON.stringify(failed ? { error: { message: "Bad key" } } : { id: "1", choices, usage }));
  });
  server.on("connect", (request, socket) => {
    strays.push(request.url);
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const url = `http://127.0.0.1:${server.address().port}`;
  // Aider downloads a price list for a model that has no entry here.
  const facts = { max_input_tokens: 100_000, litellm_provider: "openai", mode: "chat" };
  const metadata = JSON.stringify(Object.fromEntries(MODELS.map((name) => [name, facts])));
  writeFileSync(path.join(home, ".aider.model.metadata.json"), metadata);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    AIDER_MODEL: MODELS[0],
    OPENAI_API_BASE: `${url}/v1`,
    OPENAI_API_KEY: "sk-test-value",
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    NO_PROXY: "127.0.0.1",
  };
  return {
    close: () => server.close().closeAllConnections(),
    url,
    env,
    requests,
    strays,
    prompt: () => requests[0].messages.map(({ content }) => content).join("\n"),
  };
}
