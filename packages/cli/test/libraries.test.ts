// The command keeps its large libraries in files of their own, and must find each when a call needs it.
import { expect, it } from "vitest";
import { cli } from "../../../test/support/cli.ts";
import { scratch } from "../../../test/support/workspace.ts";
import { scriptedModel } from "../../core/test/agent/scripted-model.ts";

const call = async (files, tool, args, env?) =>
  (await cli(scratch(files), ["call", tool, JSON.stringify(args), "--json"], { env })).result;

it("reads Shift-JIS", async () => {
  const { data } = await call({ a: Buffer.from("82b182f182c982bf82cd", "hex") }, "file_read", { path: "a" });
  expect(data.content).toBe("こんにちは");
});

it("names an encoding that it guesses", async () => {
  const russian = [..."это простой текст на русском языке и его надо прочитать\n".repeat(9)];
  const a = Buffer.from(russian.map((letter) => letter.charCodeAt(0) - (letter < "а" ? 0 : 0x350)));
  expect((await call({ a }, "file_read", { path: "a" })).warnings[0]).toContain("perhaps windows-1251");
});

it("checks YAML", async () => {
  expect((await call({}, "file_write", { path: "a.yaml", content: "a: [1\n" })).data.check).toBe("failed");
});

it("runs a sub-agent", async () => {
  const { settings, toolReplies } = await scriptedModel([["file_read", { path: "a" }], "Done."]);
  const env = { DEVTOOLS_MODEL: settings.model, DEVTOOLS_MODEL_URL: settings.model_url };
  expect((await call({ a: "alpha" }, "sub_agent", { prompt: "Do it" }, env)).data.answer).toBe("Done.");
  expect(toolReplies()[0]).toContain("alpha");
});
