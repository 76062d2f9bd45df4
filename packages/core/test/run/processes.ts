import { execFileSync } from "node:child_process";
import { expect } from "vitest";

let sleepers = 0;

/** A long `sleep` that can be told from every other on the machine. */
export function sleeper() {
  const command = `sleep 120.${process.pid}0${++sleepers}`;
  const count = () =>
    execFileSync("ps", ["-A", "-o", "args="], { encoding: "utf8", maxBuffer: 2 ** 26 })
      .split("\n")
      .filter((line) => line.trim() === command).length;
  return { command, count, reaches: (wanted) => expect.poll(count, { timeout: 30_000, interval: 100 }).toBe(wanted) };
}
