// The agent runs here, and its tools there. This side loads no engine, and needs no access to the files.
// It needs `ai` and `@ai-sdk/openai-compatible`.
//
//   there:  DEVTOOLS_TOKEN=… devtools serve --root /project
//   here:   export DEVTOOLS_TOKEN=… DEVTOOLS_MODEL_URL=http://localhost:11434/v1 DEVTOOLS_MODEL=qwen3-coder
//           node examples/remote-agent.mjs http://127.0.0.1:1337 "Make the tests pass"
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, stepCountIs } from "ai";
import { connect } from "devtools-kit/client";
import { toAiSdkTools } from "devtools-kit/frameworks";

const [url, prompt] = process.argv.slice(2);
const {
  DEVTOOLS_TOKEN: token,
  DEVTOOLS_MODEL: model,
  DEVTOOLS_MODEL_URL: baseURL,
  DEVTOOLS_MODEL_KEY: apiKey,
} = process.env;

const remote = await connect(url, {
  token,
  tools: ["minimal"],
  approve: () => ({ allow: false, reason: "Nobody is here to approve that. Find another way." }),
});
remote.on("event", (event) => event.type === "output" && process.stderr.write(event.text));

try {
  const { text } = await generateText({
    model: createOpenAICompatible({ name: "endpoint", baseURL, apiKey })(model),
    prompt,
    tools: toAiSdkTools(remote, { images: false }),
    stopWhen: stepCountIs(50),
  });
  console.log(text);
} finally {
  await remote.close();
}
