import type { Effect, NetworkEffect } from "../contract/effects.js";
import type { Act } from "./act.js";
import { type ClassifyContext, classifyPath } from "./classify-path.js";

/** The acts that the gate has to judge for one effect. */
export async function classify(effect: Effect, context: ClassifyContext): Promise<Act[]> {
  if (effect.kind === "network") return [classifyNetwork(effect)];
  if (effect.kind !== "run") return [classifyPath(effect, context)];
  const { command, preamble } = effect;
  if (command === undefined) return [{ kind: "run", situation: "run", what: "run a program" }];
  const { classifyCommand } = await import("./shell/classify-command.js");
  return classifyCommand({ ...effect, command: preamble ? `${preamble}\n${command}` : command }, context);
}

function classifyNetwork({ url, private: isPrivate }: NetworkEffect): Act {
  if (url === undefined) return { kind: "network", situation: "fetch", what: "use the network" };
  const host = URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, "") : url;
  return isPrivate
    ? { kind: "network", situation: "guarded-read", host, what: `fetch from ${host}, a loopback or private address` }
    : { kind: "network", situation: "fetch", host, what: `fetch from ${host}` };
}
