import { createHash } from "node:crypto";

const LENGTH = 16;

/** A digest that is fed piece by piece. It gives the same value as `digest`. */
export function startDigest(): { update(piece: Uint8Array | string): void; finish(): string } {
  const hash = createHash("sha256");
  return { update: (piece) => void hash.update(piece), finish: () => hash.digest("hex").slice(0, LENGTH) };
}

/** The `hash` of a file's bytes: short, since models copy it into `expected_hash`. */
export function digest(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, LENGTH);
}

/** Git's name for these bytes, which tells whether git holds them exactly, whatever its filters and attributes. */
export const blobId = (bytes: Buffer): string =>
  createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
