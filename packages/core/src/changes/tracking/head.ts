import { join } from "node:path";
import { textOrEmpty } from "../../host/paths.js";
import type { Repository } from "../../host/repository.js";

/** Where HEAD is, as `main (1a2b3c4)`. Read from git's files, which takes far less time than starting git twice. */
export function describeHead({ gitDir, commonDir }: Repository): string {
  const head = textOrEmpty(join(gitDir, "HEAD")).trim();
  const ref = /^ref: (.+)/.exec(head)?.[1];
  if (!ref) return head.slice(0, 7);
  const commit = textOrEmpty(join(commonDir, ref)) || packedRef(commonDir, ref);
  return `${ref.replace("refs/heads/", "")} (${commit.slice(0, 7) || "no commit"})`;
}

function packedRef(commonDir: string, ref: string): string {
  const refs = textOrEmpty(join(commonDir, "packed-refs"));
  const end = refs.indexOf(` ${ref}\n`);
  return end < 0 ? "" : refs.slice(refs.lastIndexOf("\n", end) + 1, end);
}
