import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, stepCountIs } from "ai";
import { toAiSdkTools, toAnthropicResult, toOpenAIResponsesResult, toOpenAIResult } from "devtools-kit";
import { describe, expect, it, vi } from "vitest";
import { PROJECT, workspace } from "../../../../test/support/workspace.ts";
import { scriptedModel } from "./scripted-model.ts";

async function conversation(script) {
  const endpoint = await scriptedModel(script);
  const model = createOpenAICompatible({ name: "test", baseURL: endpoint.settings.model_url })("scripted");
  const messages = [{ role: "user", content: "Go" }];
  async function turn(tools, more = {}) {
    const result = await generateText({ model, messages, tools, stopWhen: stepCountIs(5), ...more });
    messages.push(...result.response.messages);
    return result;
  }
  function answer({ content }, approved) {
    const { approvalId } = content.find(({ type }) => type === "tool-approval-request");
    messages.push({ role: "tool", content: [{ type: "tool-approval-response", approvalId, approved }] });
  }
  return { ...endpoint, turn, answer };
}

describe("the AI SDK", () => {
  const script = [["file_write", { path: "a.txt", content: "new\n" }], "Done."];

  it("uses the session's approver, and leaves the published schemas as they were", async () => {
    const { registry, read } = workspace({}, { mode: "ask", approve: () => true });
    const listed = structuredClone(registry.list());
    await (await conversation(script)).turn(toAiSdkTools(registry));
    expect(read("a.txt")).toBe("new\n");
    expect(registry.list()).toEqual(listed);
  });

  it.each([true, false])("stops for the SDK's own approval, and obeys %s with tools made anew", async (approved) => {
    const { registry, exists } = workspace({}, { mode: "ask" });
    const { turn, answer } = await conversation(script);
    answer(await turn(toAiSdkTools(registry, { approve: "sdk" })), approved);
    expect(exists("a.txt")).toBe(false);
    expect((await turn(toAiSdkTools(registry, { approve: "sdk" }))).text).toBe("Done.");
    expect(exists("a.txt")).toBe(approved);
  });

  it("does not stretch a yes to a diff that has changed since", async () => {
    const { registry, write, read } = workspace({}, { mode: "ask" });
    const tools = toAiSdkTools(registry, { approve: "sdk" });
    const { turn, answer, toolReplies } = await conversation(script);
    answer(await turn(tools), true);
    write({ "a.txt": "the user's\n" });
    await turn(tools);
    expect(read("a.txt")).toBe("the user's\n");
    expect(toolReplies()[0]).toContain("approval_required");
  });

  it("passes cancellation on to a running command", async () => {
    const { registry, exists } = workspace();
    const call = vi.spyOn(registry, "call");
    const stop = new AbortController();
    const { turn } = await conversation([["shell_exec", { command: "touch started; sleep 25" }]]);
    const running = turn(toAiSdkTools(registry), { abortSignal: stop.signal }).catch(() => {});
    await vi.waitUntil(() => exists("started"), 20_000);
    stop.abort();
    await running;
    expect((await call.mock.results[0].value).error.code).toBe("cancelled");
  });
});

it("gives each vendor an image in its own shape, or says that it cannot", async () => {
  const data = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
  const { registry, ok } = workspace({ "a.png": Buffer.from(data, "base64") });
  const output = await ok("file_read", { path: "a.png" });
  const mediaType = "image/png";
  expect(toAiSdkTools(registry).file_read.toModelOutput({ output }).value[1]).toEqual({
    type: "image-data",
    data,
    mediaType,
  });
  expect(toAnthropicResult("id", output).content[1].source).toEqual({ type: "base64", media_type: mediaType, data });
  expect(toOpenAIResponsesResult("id", output).output[1].image_url).toBe(`data:image/png;base64,${data}`);
  expect(toOpenAIResult("id", output).content).toContain("1 image cannot be shown");
});

it("marks a failure as one", async () => {
  const failure = await workspace().call("file_read", '{"path": "gone"}');
  expect(toAnthropicResult("id", failure)).toMatchObject({ is_error: true, content: [{ text: failure.text }] });
  expect(toOpenAIResult("id", failure)).toEqual({ role: "tool", tool_call_id: "id", content: failure.text });
});

it("has shapes that the vendors' own types accept", () => {
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --types node".split(" ");
  const args = ["node_modules/typescript/bin/tsc", ...flags, "test/project/fixtures/vendors.ts"];
  expect(spawnSync(process.execPath, args, { cwd: PROJECT, encoding: "utf8" })).toMatchObject({
    stdout: "",
    status: 0,
  });
});

it("needs no SDK to type-check, and loads none at start-up", () => {
  const reachable = (entry, imports, ending) => {
    const files = new Set([path.join(PROJECT, entry)]);
    const packages = new Set();
    for (const file of files) {
      for (const [, name] of readFileSync(file, "utf8").matchAll(imports)) {
        if (name.startsWith(".")) files.add(path.resolve(path.dirname(file), name.replace(/\.js$/, ending)));
        else packages.add(name);
      }
    }
    return { packages: [...packages], text: [...files].map((file) => readFileSync(file, "utf8")).join("\n") };
  };
  const types = reachable("dist/types/core/src/index.d.ts", /(?:from |import\()"([^"]+)"/g, ".d.ts");
  expect(types.text).toContain("toAiSdkTools");
  const { dependencies } = JSON.parse(readFileSync(path.join(PROJECT, "package.json"), "utf8"));
  expect(
    types.packages.filter((name) => !name.startsWith("node:") && !(name.replace(/^zod\/.*/, "zod") in dependencies)),
  ).toEqual([]);

  const markOfAi = "vercel.ai.error";
  const chunks = readdirSync(path.join(PROJECT, "dist")).filter((name) => name.endsWith(".js"));
  expect(chunks.some((name) => readFileSync(path.join(PROJECT, "dist", name), "utf8").includes(markOfAi))).toBe(true);
  expect(reachable("dist/index.js", /(?:from|import)"(\.\/[^"]+)"/g, ".js").text).not.toContain(markOfAi);
});
