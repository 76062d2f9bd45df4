// A whole coding agent, for any OpenAI-compatible endpoint. It needs `ai` 6 and `@ai-sdk/openai-compatible` 2.
//
//   export DEVTOOLS_MODEL_URL=http://localhost:11434/v1 DEVTOOLS_MODEL=qwen3-coder
//   cd my-project && node path/to/coding-agent.mjs "Make the tests pass"
import { createInterface } from "node:readline/promises";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, stepCountIs } from "ai";
import { createRegistry, toAiSdkTools } from "devtools-kit";

const prompt = process.argv.slice(2).join(" ");
const { DEVTOOLS_MODEL: model, DEVTOOLS_MODEL_URL: baseURL, DEVTOOLS_MODEL_KEY: apiKey } = process.env;
if (!prompt || !model || !baseURL) {
  console.error("Set DEVTOOLS_MODEL and DEVTOOLS_MODEL_URL, and give the task as an argument.");
  process.exit(2);
}

async function ask({ reason, diff = "" }) {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${diff}${reason} Allow? [y/N] `);
  terminal.close();
  return /^y/i.test(answer);
}

// A model may make several calls at once, and a terminal takes one question at a time.
let answered = Promise.resolve(false);
function approve(request) {
  answered = answered.then(() => ask(request));
  return answered;
}

const registry = createRegistry({ tools: ["minimal"], approve: process.stdin.isTTY ? approve : undefined });
const stop = new AbortController();
process.once("SIGINT", () => stop.abort());

try {
  const { text } = await generateText({
    model: createOpenAICompatible({ name: "endpoint", baseURL, apiKey })(model),
    system: "You are a coding agent. Read before you edit, run the tests after, and end with a short report.",
    prompt,
    tools: toAiSdkTools(registry, { images: false }),
    stopWhen: stepCountIs(50),
    abortSignal: stop.signal,
    onStepFinish({ toolResults }) {
      for (const { toolName, output } of toolResults) console.error(`${toolName}: ${output.error?.code ?? "ok"}`);
    },
  });
  console.log(text);
} finally {
  await registry.close();
}
