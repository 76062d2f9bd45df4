// Two agents at once, each in a git worktree and a session of its own. Each one's work ends on its own branch.
// It needs `ai` and `@ai-sdk/openai-compatible`.
//
//   export DEVTOOLS_MODEL_URL=http://localhost:11434/v1 DEVTOOLS_MODEL=qwen3-coder
//   cd my-project && node path/to/two-worktrees.mjs "Fix the parser" "Update the docs"
import { execFileSync } from "node:child_process";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, stepCountIs } from "ai";
import { createRegistry, toAiSdkTools } from "devtools-kit";

const { DEVTOOLS_MODEL: model, DEVTOOLS_MODEL_URL: baseURL, DEVTOOLS_MODEL_KEY: apiKey } = process.env;
const registry = createRegistry({ tools: ["minimal", "git"] });

async function work(task, index) {
  const branch = `agent-${index + 1}`;
  const folder = `${process.cwd()}-${branch}`;
  execFileSync("git", ["worktree", "add", "--quiet", "-b", branch, folder]);

  // The other worktrees lie outside this session's root, so reaching into them needs an approval that nobody gives.
  const session = registry.session({ roots: [folder] });
  await generateText({
    model: createOpenAICompatible({ name: "endpoint", baseURL, apiKey })(model),
    prompt: task,
    tools: toAiSdkTools(session, { images: false }),
    stopWhen: stepCountIs(50),
  });
  const commit = await session.tools.git_stage_and_commit({ message: task });
  await session.close();
  return `${branch}: ${commit.text}`;
}

try {
  console.log((await Promise.all(process.argv.slice(2).map(work))).join("\n"));
} finally {
  await registry.close();
}
