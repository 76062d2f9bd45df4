type Sequence = string | Buffer;

/** How many units two strings, or two buffers, share at their start, and then at their end. */
export function commonEnds<T extends Sequence>(a: T, b: T): { start: number; end: number } {
  const shortest = Math.min(a.length, b.length);
  const start = longestRun(shortest, (from, to) => equal(a, from, b, from, to - from));
  const end = longestRun(shortest - start, (from, to) => equal(a, a.length - to, b, b.length - to, to - from));
  return { start, end };
}

/** Compares in ever smaller blocks: a native comparison is many times faster than a loop over units. */
function longestRun(most: number, agrees: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let block = 65_536; block >= 1; block /= 4) {
    while (length + block <= most && agrees(length, length + block)) length += block;
  }
  return length;
}

/** Not `Buffer.compare` with ranges, which Deno mixes up. */
function equal(a: Sequence, aFrom: number, b: Sequence, bFrom: number, length: number): boolean {
  return typeof a === "string" || typeof b === "string"
    ? a.slice(aFrom, aFrom + length) === b.slice(bFrom, bFrom + length)
    : a.subarray(aFrom, aFrom + length).equals(b.subarray(bFrom, bFrom + length));
}
