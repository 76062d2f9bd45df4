import { expect, it } from "vitest";
import { workspace } from "../../../../test/support/workspace.js";

const nested = (opening) => `${opening.repeat(20_000)}${"}\n".repeat(20_000)}`;

it("finds the definitions beside absurdly nested code, and says why such a script has no outline", async () => {
  const { ok, fails } = workspace({
    "deep.rs": `${nested("fn a() {\n")}fn after() {}\n`,
    "deep.js": `${nested("function a() {\n")}after();\n`,
  });
  const { data } = await ok("code_symbols", { action: "definition", symbol: "after" });
  expect(data.symbols).toMatchObject([{ path: "deep.rs", line: 40_001 }]);
  await fails("unsupported", "code_symbols", { action: "outline", path: "deep.js" });
});
