import crypto from "node:crypto";

const LENGTH = 16;

/** A digest that is fed piece by piece. It gives the same value as `digest`. */
export function startDigest(): { update(piece: Uint8Array | string): void; finish(): string } {
  const hash = crypto.createHash("sha256");
  return { update: (piece) => void hash.update(piece), finish: () => hash.digest("hex").slice(0, LENGTH) };
}

/** The `hash` of a file's bytes: short, since models copy it into `expected_hash`. */
export function digest(content: Uint8Array | string): string {
  // The one-step form costs far less to set up, and came with Node 20.12.
  const hex = crypto.hash?.("sha256", content) ?? crypto.createHash("sha256").update(content).digest("hex");
  return hex.slice(0, LENGTH);
}
