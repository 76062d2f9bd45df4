import { describe, expect, it } from "vitest";
import { pinned, SURFACE } from "./surface.mjs";

describe.each(Object.keys(SURFACE))("the released %s", (part) => {
  it("may only grow", async () => {
    const today = new Set(await SURFACE[part]());
    expect(pinned(part).length).toBeGreaterThan(10);
    expect(pinned(part).filter((fact) => !today.has(fact))).toEqual([]);
  });
});

it("gives no released tool a new argument that it cannot do without", () => {
  const released = new Set(pinned("tools"));
  const today = SURFACE.tools();
  const required = today
    .flatMap((fact) => [...fact.matchAll(/^(.+) argument \d+ is (\w+)$/g)])
    .filter(([fact, tool]) => !released.has(fact) && released.has(`${tool} arguments: object`))
    .filter(([, tool, name]) => !today.includes(`${tool} works without ${name}`));
  expect(required.map(([fact]) => fact)).toEqual([]);
});
