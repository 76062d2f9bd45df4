// What a person is asked, and how the same question is known again.
import type { ApprovalRequest, Effect } from "../contract/effects.js";
import type { Place, Preview } from "../contract/tool.js";
import { shorten, someOf } from "../contract/wording.js";
import { digest } from "../host/digest.js";
import { shellQuote } from "../host/process/quote.js";
import type { Act } from "./act.js";
import type { Verdict } from "./judge.js";

interface Caller {
  tool: string;
  args: Record<string, unknown>;
  place: Place;
}

export function questionFor(
  { tool, args, place }: Caller,
  { effects, diff }: Preview,
  verdicts: Verdict[],
): ApprovalRequest {
  const command = effects.flatMap(commandOf).join("\n");
  const sortedArgs = Object.entries(args).sort(([a], [b]) => (a < b ? -1 : 1));
  // The real locations are part of the id, so that a grant does not follow a symlink that has been re-aimed.
  const acts = verdicts.map(({ act }) => approvalKey(act));
  return {
    id: digest(JSON.stringify([place.cwd, tool, sortedArgs, diff, acts])),
    tool,
    arguments: args,
    effects: effects.map((effect) =>
      "path" in effect ? { ...effect, path: place.display(place.resolve(effect.path)) } : effect,
    ),
    reason: reasonFor(verdicts),
    ...(diff && { diff }),
    ...(command && { command }),
  };
}

function commandOf(effect: Effect): string[] {
  if (effect.kind !== "run" || !effect.command) return [];
  return [effect.stdin ? `${effect.command} <<< ${shellQuote([effect.stdin])}` : effect.command];
}

/** Leave to write holds for the diff that was shown; leave to read or run holds for the whole call. */
export function approvalKey({ kind, situation, paths, commands, host }: Act, diff = ""): string {
  const changes = kind === "write" || kind === "delete";
  return JSON.stringify([kind, situation, paths?.[0] ?? commands?.[0] ?? host, changes && diff ? digest(diff) : ""]);
}

export function reasonFor(verdicts: Verdict[]): string {
  if (verdicts.length === 0) return "It is allowed.";
  // Changing a file includes reading it, which is not worth saying twice.
  const changed = new Set(verdicts.map(({ act }) => act.kind !== "read" && act.paths?.[0]));
  const told = verdicts.filter(({ act }) => act.kind !== "read" || !changed.has(act.paths?.[0]));
  const acts = [...new Set(told.map(({ act }) => shorten(act.what, 400)))];
  return `It would ${someOf(acts, 3, "; ")} (${someOf([...new Set(told.map(({ ground }) => ground))], 2)}).`;
}
