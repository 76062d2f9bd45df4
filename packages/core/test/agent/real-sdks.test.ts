// Each framework's own loop, against a scripted model on loopback.
import { readFileSync } from "node:fs";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import Anthropic from "@anthropic-ai/sdk";
import { ChatOpenAI } from "@langchain/openai";
import * as agents from "@openai/agents";
import * as ai6 from "ai";
import * as ai7 from "ai-7";
import * as kit from "devtools-kit/frameworks";
import { createAgent } from "langchain";
import OpenAI from "openai";
import * as compatible3 from "openai-compatible-3";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { PROJECT } from "../../../../test/support/workspace.ts";
import { FIX_WITH_SLIPS, failingProject, PIXEL, RUN_TEST, testPasses } from "./failing-project.ts";
import { scriptedMessages, scriptedModel, scriptedResponses } from "./scripted-model.ts";

// No trace leaves the machine, whatever the developer has set up.
vi.hoisted(() => {
  for (const name of Object.keys(process.env))
    if (/^(LANG(SMITH|CHAIN)|OPENAI|ANTHROPIC)_/.test(name)) delete process.env[name];
  process.env.OPENAI_AGENTS_DISABLE_TRACING = "1";
});
agents.setTraceProcessors([]);

const READ_IMAGE = ["file_read", { path: "a.png" }];
const SCRIPT = [...FIX_WITH_SLIPS, READ_IMAGE, "Fixed."];
const FIXING = [/AssertionError/, /a - b/, /modified sum\.mjs/, /Exit code 0/].map((each) =>
  expect.stringMatching(each),
);

async function agentsRunner(script, tools) {
  const endpoint = await scriptedResponses(script);
  const model = new agents.OpenAIResponsesModel(new OpenAI({ baseURL: endpoint.baseURL, apiKey: "key" }), "scripted");
  const agent = new agents.Agent({ name: "coder", model, tools });
  return { ...endpoint, run: (input = "Go") => new agents.Runner({ tracingDisabled: true }).run(agent, input) };
}

describe.each(["local", "remote"])("on a %s session", (kind) => {
  it.each([
    [6, ai6, createOpenAICompatible, { type: "image-data", data: PIXEL }],
    [7, ai7, compatible3.createOpenAICompatible, { type: "file", data: { type: "data", data: PIXEL } }],
  ])("AI SDK %i fixes the test and reads an image, with no warning", async (_, ai, provider, image) => {
    const warned = vi.fn();
    vi.stubGlobal("AI_SDK_LOG_WARNINGS", warned);
    onTestFinished(() => void vi.unstubAllGlobals());
    const { session, root } = await failingProject(kind);
    const { settings, toolReplies } = await scriptedModel(SCRIPT);
    const model = provider({ name: "test", baseURL: settings.model_url })("scripted");
    const tools = kit.toAiSdkTools(session);
    const { text } = await ai.generateText({ model, prompt: "Go", tools, stopWhen: ai.stepCountIs(9) });
    expect([text, testPasses(root)]).toEqual(["Fixed.", true]);
    expect(toolReplies().slice(0, 4)).toEqual(FIXING);
    expect(JSON.parse(toolReplies()[4])[1]).toMatchObject(image);
    expect(warned.mock.calls.flatMap(([{ warnings }]) => warnings)).toEqual([]);
  });

  it("LangChain fixes the test, and its callbacks see each call", async () => {
    const { session, root } = await failingProject(kind);
    const { settings, toolReplies, bodies } = await scriptedModel(SCRIPT);
    const model = new ChatOpenAI({ model: "scripted", apiKey: "key", configuration: { baseURL: settings.model_url } });
    const handleToolEnd = vi.fn();
    const agent = createAgent({ model, tools: kit.toLangChainTools(session) });
    const { messages } = await agent.invoke({ messages: "Go" }, { callbacks: [{ handleToolEnd }] });
    expect([messages.at(-1).content, testPasses(root)]).toEqual(["Fixed.", true]);
    expect(bodies[0].tools).toMatchObject(kit.toOpenAITools(session));
    expect(toolReplies()).toEqual([...FIXING, expect.stringContaining("1 image cannot be shown")]);
    expect(messages[2]).toMatchObject({ status: "error", artifact: { data: { exit_code: 1 } } });
    expect(handleToolEnd).toHaveBeenCalledTimes(5);
  });

  it("the OpenAI Agents SDK fixes the test and reads an image", async () => {
    const { session, root } = await failingProject(kind);
    const { run, outputs } = await agentsRunner(SCRIPT, kit.toOpenAIAgentsTools(session));
    expect([(await run()).finalOutput, testPasses(root)]).toEqual(["Fixed.", true]);
    const replies = outputs().map(({ output }) => output);
    expect(replies.slice(0, 4)).toEqual(FIXING);
    expect(replies[4][1]).toMatchObject({ type: "input_image", image_url: `data:image/png;base64,${PIXEL}` });
  });

  const OWN_TOOLS = [
    { type: "shell_call", action: { commands: [RUN_TEST, "cat sum.mjs"], timeout_ms: null, max_output_length: 4096 } },
    {
      type: "apply_patch_call",
      operation: {
        type: "update_file",
        path: "sum.mjs",
        diff: "@@\n-export const sum = (a, b) => a - b;\n+export const sum = (a, b) => a + b;\n",
      },
    },
    { type: "shell_call", action: { commands: [RUN_TEST] } },
    "Fixed.",
  ];
  const exit = (exit_code) => ({ outcome: { type: "exit", exit_code } });
  const OWN_OUTPUTS = [
    {
      type: "shell_call_output",
      call_id: "call_0",
      max_output_length: 4096,
      output: [
        { ...exit(1), stderr: expect.stringContaining("AssertionError") },
        { ...exit(0), stdout: expect.stringContaining("a - b"), stderr: "" },
      ],
    },
    { type: "apply_patch_call_output", status: "completed", output: expect.stringContaining("modified sum.mjs") },
    { output: [exit(0)] },
  ];

  it("OpenAI's SDK fixes the test with apply_patch and shell", async () => {
    const { session, root } = await failingProject(kind);
    const { baseURL, outputs } = await scriptedResponses(OWN_TOOLS);
    const client = new OpenAI({ baseURL, apiKey: "key" });
    const executor = kit.createOpenAIExecutor(session);
    for (const input = []; ; ) {
      const { output } = await client.responses.create({ model: "scripted", input, tools: executor.tools });
      const answers = await executor.answer(output);
      if (answers.length === 0) break;
      input.push(...output, ...answers);
    }
    expect(outputs()).toMatchObject(OWN_OUTPUTS);
    expect(testPasses(root)).toBe(true);
  });

  it("the Agents SDK fixes it with its own applyPatchTool and shellTool", async () => {
    const { session, root } = await failingProject(kind);
    const { editor, shell } = kit.createOpenAIExecutor(session);
    const { run, outputs } = await agentsRunner(OWN_TOOLS, [
      agents.applyPatchTool({ editor }),
      agents.shellTool({ shell }),
    ]);
    await run();
    expect(outputs()).toMatchObject(OWN_OUTPUTS);
    expect(testPasses(root)).toBe(true);
  });

  it("Anthropic's SDK fixes the test with the text editor and bash, and undo takes it back", async () => {
    const { session, root, at } = await failingProject(kind);
    const editor = (input) => ["str_replace_based_edit_tool", { path: at("sum.mjs"), ...input }];
    const test = ["bash", { command: RUN_TEST }];
    const edit = editor({ command: "str_replace", old_str: "a - b", new_str: "a + b" });
    const { url, bodies } = await scriptedMessages([test, editor({ command: "view" }), edit, test, "Fixed."]);
    const client = new Anthropic({ baseURL: url, apiKey: "key" });
    const executor = kit.createAnthropicExecutor(session);
    for (const messages = [{ role: "user", content: "Go" }]; ; ) {
      const { content } = await client.messages.create({ model: "m", max_tokens: 9, messages, tools: executor.tools });
      const uses = content.filter(({ type }) => type === "tool_use");
      if (uses.length === 0) break;
      const results = await Promise.all(uses.map((use) => executor.answer(use)));
      messages.push({ role: "assistant", content }, { role: "user", content: results });
    }
    const results = bodies.slice(1).map(({ messages }) => messages.at(-1).content[0]);
    expect(results.map(({ content }) => content[0].text)).toEqual(FIXING);
    expect(results.map(({ is_error }) => is_error)).toEqual([true, false, false, false]);
    expect(testPasses(root)).toBe(true);
    await session.call("undo");
    expect(testPasses(root)).toBe(false);
  });
});

describe("an approval through the framework", () => {
  const script = [["file_write", { path: "a.txt", content: "new\n" }], "Done."];

  it.each([
    ["a yes", "approve", undefined, "new\n"],
    ["a no", "reject", undefined, undefined],
    ["a yes to a diff that has changed since", "approve", "the user's\n", "the user's\n"],
  ])("of the Agents SDK: %s", async (_, answer, meanwhile, expected) => {
    const { session, exists, read, write } = await failingProject("remote", { mode: "ask" });
    const { run } = await agentsRunner(script, kit.toOpenAIAgentsTools(session, { approve: "sdk" }));
    const { state, interruptions } = await run();
    expect(exists("a.txt")).toBe(false);
    state[answer](interruptions[0]);
    if (meanwhile) write({ "a.txt": meanwhile });
    expect((await run(state)).finalOutput).toBe("Done.");
    expect(exists("a.txt") ? read("a.txt") : undefined).toBe(expected);
  });

  it("of AI SDK 7", async () => {
    const { session, exists } = await failingProject("remote", { mode: "ask" });
    const { settings } = await scriptedModel(script);
    const model = compatible3.createOpenAICompatible({ name: "test", baseURL: settings.model_url })("scripted");
    const tools = kit.toAiSdkTools(session, { approve: "sdk" });
    const messages = [{ role: "user", content: "Go" }];
    const first = await ai7.generateText({ model, messages, tools });
    expect(exists("a.txt")).toBe(false);
    const { approvalId } = first.content.find(({ type }) => type === "tool-approval-request");
    const yes = { role: "tool", content: [{ type: "tool-approval-response", approvalId, approved: true }] };
    await ai7.generateText({ model, messages: [...messages, ...first.responseMessages, yes], tools });
    expect(exists("a.txt")).toBe(true);
  });
});

it("a LangChain tool takes bare arguments, gives images if asked, and passes cancellation on", async () => {
  const { session, exists } = await failingProject("local");
  const tool = (wanted) => kit.toLangChainTools(session, { images: true }).find(({ name }) => name === wanted);
  expect(await tool("file_read").batch([{ path: "sum.mjs" }, {}])).toEqual([
    expect.stringContaining("a - b"),
    expect.stringContaining("path is required"),
  ]);
  const { content } = await tool("file_read").invoke({ type: "tool_call", id: "1", args: { path: "a.png" } });
  expect(content[1].image_url.url).toContain(PIXEL);

  const stop = new AbortController();
  const running = tool("shell_exec").invoke({ command: "touch started; sleep 25" }, { signal: stop.signal });
  await vi.waitUntil(() => exists("started"), 20_000);
  stop.abort();
  expect(await running).toContain("(cancelled)");
});

it("loads nothing with the adapters, until a LangChain tool is called", () => {
  const imports = readFileSync(`${PROJECT}/dist/frameworks.js`, "utf8").match(/\b(import|require)\b\s*[("{*][^)]*/g);
  expect(imports).toEqual(['import("@langchain/core/tools"', 'import("@langchain/core/messages"']);
});
