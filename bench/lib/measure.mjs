import { readFileSync } from "node:fs";

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * The median milliseconds of each contender, as {name: ms}. They take turns, so that a busy moment hurts all alike.
 * A contender is given the round's number. One that must leave something out of the time returns {ms}.
 */
export async function race(contenders, { rounds = 21, warmUp = 2 } = {}) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const started = performance.now();
      const ms = (await run(round))?.ms ?? performance.now() - started;
      if (round >= warmUp) times[name].push(ms);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]));
}

/** A process's resident memory in MB, now (`VmRSS`) or at its peak (`VmHWM`). Linux only. */
export function memoryOf(pid, field = "VmRSS") {
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
}
