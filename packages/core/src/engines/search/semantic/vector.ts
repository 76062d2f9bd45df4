/** An embedding quantised to one byte a dimension, with its Euclidean length. */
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

function dot(a: Int8Array, b: Int8Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}
