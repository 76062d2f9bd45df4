// A question that nobody has approved waits on disk for a day, so it must hold no value from a secret file.
import path from "node:path";
import type { ApprovalRequest } from "../contract/effects.js";
import { isRecord } from "../contract/schema.js";

/** A name in one letter case, which a line of base64 that ends in `=` is not. */
const VARIABLE = /^\s*(export\s+)?([A-Z_][A-Z\d_]{0,63}|[a-z_][a-z\d_]{0,63})\s*=(?!=*\s*$)/;
const NAMES_A_PATH = /^(\w+_)?(path|from|to|source|destination|action)$/;

const maskLine = (line: string) => (line.trim() === "" ? line : `${VARIABLE.exec(line)?.[0] ?? ""}<hidden>`);

/** The question with only the names of variables left, of the files `secrets` and of the text that the call brings. */
export function maskSecrets(request: ApprovalRequest, secrets: readonly string[]): ApprovalRequest {
  const { diff, effects } = request;
  if (secrets.length === 0 || (!diff && !effects.some(({ kind }) => kind === "write"))) return request;
  const args = maskValue(request.arguments) as ApprovalRequest["arguments"];
  return { ...request, arguments: args, ...(diff && { diff: maskDiff(diff, secrets) }) };
}

function maskValue(value: unknown): unknown {
  if (typeof value === "string") return value.split("\n").map(maskLine).join("\n");
  if (Array.isArray(value)) return value.map(maskValue);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, NAMES_A_PATH.test(name) ? each : maskValue(each)]),
  );
}

/** Other files of the diff stay readable. Hunks are followed by their counts, since a removed line can look like a header. */
function maskDiff(diff: string, secrets: readonly string[]): string {
  const names = secrets.map((file) => path.basename(file));
  let [header, isSecret, left] = ["", true, 0];
  const mask = (line: string) => {
    if (left > 0 && !line.startsWith("\\")) {
      left -= /^[+-]/.test(line) ? 1 : 2;
      return isSecret ? line.slice(0, 1) + maskLine(line.slice(1)) : line;
    }
    const [hunk, removed = "1", added = "1"] = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/.exec(line) ?? [];
    if (hunk) {
      // A quoted name is spelt in escapes, and could be a secret's.
      if (header) isSecret = header.includes('"') || names.some((name) => header.includes(name));
      [header, left] = ["", Number(removed) + Number(added)];
      return hunk;
    }
    if (!line.startsWith("\\")) header += line;
    return /^(diff |--- |\+\+\+ |\\|(old|new|deleted) |rename |similarity |Binary )/.test(line) ? line : maskLine(line);
  };
  return diff.split("\n").map(mask).join("\n");
}
