// What a person is asked, and how the same question is recognised later.
import type { ApprovalRequest, Effect } from "../contract/effects.js";
import type { Place, Preview } from "../contract/tool.js";
import { shorten, someOf } from "../contract/wording.js";
import { digest } from "../host/digest.js";
import { shellQuote } from "../host/process/quote.js";
import type { Act } from "./act.js";
import type { ActDecision } from "./judge.js";

interface Caller {
  tool: string;
  args: Record<string, unknown>;
  place: Place;
}

export function questionFor(
  { tool, args, place }: Caller,
  { effects, diff }: Preview,
  decisions: ActDecision[],
): ApprovalRequest {
  const command = effects.flatMap(commandOf).join("\n");
  const sortedArgs = Object.entries(args).sort(([a], [b]) => (a < b ? -1 : 1));
  // The real locations are part of the id, so that a grant does not follow a symlink that now points elsewhere.
  const acts = decisions.map(({ act }) => approvalKey(act));
  return {
    id: digest(JSON.stringify([place.cwd, tool, sortedArgs, diff, acts])),
    tool,
    arguments: args,
    effects: effects.map((effect) =>
      "path" in effect ? { ...effect, path: place.display(place.resolve(effect.path)) } : effect,
    ),
    reason: reasonFor(decisions),
    ...(diff && { diff }),
    ...(command && { command }),
  };
}

function commandOf(effect: Effect): string[] {
  if (effect.kind !== "run" || !effect.command) return [];
  return [effect.stdin ? `${effect.command} <<< ${shellQuote([effect.stdin])}` : effect.command];
}

/** Permission to write covers only the diff that was shown. Permission to read or run covers the whole call. */
export function approvalKey({ kind, situation, paths, commands, host }: Act, diff = ""): string {
  const changes = kind === "write" || kind === "delete";
  return JSON.stringify([kind, situation, paths?.[0] ?? commands?.[0] ?? host, changes && diff ? digest(diff) : ""]);
}

export function reasonFor(decisions: ActDecision[]): string {
  if (decisions.length === 0) return "It is allowed.";
  // Changing a file includes reading it, which is not worth saying twice.
  const changed = new Set(decisions.map(({ act }) => act.kind !== "read" && act.paths?.[0]));
  const listed = decisions.filter(({ act }) => act.kind !== "read" || !changed.has(act.paths?.[0]));
  const acts = [...new Set(listed.map(({ act }) => shorten(act.what, 400)))];
  return `It would ${someOf(acts, 3, "; ")} (${someOf([...new Set(listed.map(({ decidedBy }) => decidedBy))], 2)}).`;
}
