import type { Decision } from "../contract/effects.js";
import { MODES, type Mode } from "../contract/settings.js";
import type { Situation } from "./act.js";

/** The columns are read-only, ask, workspace and full. */
const TABLE: Record<Situation, [Decision, Decision, Decision, Decision]> = {
  read: ["allow", "allow", "allow", "allow"],
  write: ["deny", "ask", "allow", "allow"],
  run: ["deny", "ask", "allow", "allow"],
  fetch: ["ask", "ask", "allow", "allow"],
  delete: ["deny", "ask", "ask", "allow"],
  destructive: ["deny", "ask", "ask", "allow"],
  "guarded-read": ["ask", "ask", "ask", "allow"],
  "guarded-write": ["deny", "ask", "ask", "allow"],
  forbidden: ["deny", "deny", "deny", "deny"],
};

export function modeDecision(mode: Mode, situation: Situation): Decision {
  return TABLE[situation][MODES.indexOf(mode)] ?? "deny";
}

export function stricterMode(a: Mode, b: Mode): Mode {
  return MODES.indexOf(a) <= MODES.indexOf(b) ? a : b;
}

/** A bare rule such as `Read` does not allow these: only one with a pattern does. */
export function needsPattern(situation: Situation): boolean {
  return situation === "destructive" || situation === "guarded-read" || situation === "guarded-write";
}
