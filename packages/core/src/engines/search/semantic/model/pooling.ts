/** Gives a text's vector, of unit length. */
export type Embed = (text: string) => Promise<Float32Array>;

/** The mean of the token vectors in `rows`, each `width` long, scaled to unit length. */
export function meanPool(rows: Float32Array, width: number): Float32Array {
  const sum = new Float32Array(width);
  for (let at = 0; at < rows.length; at++) sum[at % width] = (sum[at % width] ?? 0) + (rows[at] ?? 0);
  const length = Math.hypot(...sum) || 1;
  return sum.map((value) => value / length);
}
