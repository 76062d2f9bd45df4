/** A direction, at a byte a dimension. */
export interface Vector {
  values: Int8Array;
  length: number;
}

export const vectorOf = (values: Int8Array): Vector => ({ values, length: Math.sqrt(dot(values, values)) || 1 });

export function quantise(values: Float32Array): Int8Array {
  const largest = Math.max(...values.map(Math.abs)) || 1;
  return Int8Array.from(values, (value) => Math.round((127 * value) / largest));
}

export const cosine = (a: Vector, b: Vector): number =>
  a.values.length === b.values.length ? dot(a.values, b.values) / (a.length * b.length) : 0;

/** A query runs this for every passage, so it keeps to whole numbers and takes four a turn. */
function dot(a: Int8Array, b: Int8Array): number {
  let sum = 0;
  let at = 0;
  for (const end = a.length - 3; at < end; at += 4) {
    const first = (a[at] as number) * (b[at] as number) + (a[at + 1] as number) * (b[at + 1] as number);
    const second = (a[at + 2] as number) * (b[at + 2] as number) + (a[at + 3] as number) * (b[at + 3] as number);
    sum = (sum + first + second) | 0;
  }
  for (; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}
