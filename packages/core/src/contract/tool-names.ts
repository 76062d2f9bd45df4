// Hints name our tools. A model that was given other tools is told of those instead.
import type { ToolResult } from "./result.js";

/** What to say in place of each of our names. A longer phrase may be given too, and is tried first. */
export type ToolNames = Readonly<Record<string, string>>;

/** Where advice holds the user's own words: the names that it suggests, and the errors listed under a verdict. */
const QUOTING = /Did you mean [^?]*|\n.*/;

/** Rewords the hint and the warnings. The rest of the text can hold a file or a command's output, and stays. */
export function withToolNames(result: ToolResult, names: ToolNames): ToolResult {
  const ours = Object.keys(names).sort((a, b) => b.length - a.length);
  // Only as a word of a sentence: file_read.py and "**/file_read" are the user's.
  const name = `(?<=^| )(?:${ours.join("|")})(?=[,.;:]?(?: |$))`;
  const pattern = new RegExp(`${QUOTING.source}|${name}`, "gs");
  let { text } = result;
  const reword = (label: string, advice: string) => {
    const reworded = advice.replace(pattern, (found) => names[found] ?? found);
    const at = text.lastIndexOf(label + advice);
    if (at >= 0) text = text.slice(0, at + label.length) + reworded + text.slice(at + label.length + advice.length);
    return reworded;
  };
  const warnings = result.warnings.map((warning) => reword("Warning: ", warning));
  if (result.success) return { ...result, text, warnings };
  const { hint } = result.error;
  const error = { ...result.error, hint: hint && reword("Hint: ", hint) };
  return { ...result, error, text, warnings };
}
