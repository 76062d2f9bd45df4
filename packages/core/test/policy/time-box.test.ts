import { expect, it } from "vitest";
import { withinCpuTime } from "../../src/policy/shell/time-box.ts";

it("does not count the time that an analysis spent waiting for the processor", () => {
  let tries = 0;
  const work = () => {
    if (++tries === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    return "analysed";
  };
  expect(withinCpuTime(500, work)).toBe("analysed");
});

it("gives up on an analysis that never ends", () => {
  const work = () => {
    for (;;);
  };
  expect(withinCpuTime(20, work)).toBeUndefined();
});
