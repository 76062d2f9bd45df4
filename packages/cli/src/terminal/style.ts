import { DISGUISES } from "@devtools-kit/core/doors";
import picocolors from "picocolors";

export type Colors = ReturnType<typeof picocolors.createColors>;

export const NO_COLORS = picocolors.createColors(false);

/** Colours only what goes to a terminal. picocolors' own guess looks at standard output alone, and says yes in CI. */
export const colorsFor = (stream: NodeJS.WriteStream): Colors =>
  picocolors.createColors(Boolean(stream.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb");

/** Shows control characters as text. A file or command could otherwise redraw the question that a person is answering. */
export function escapeControls(text: string): string {
  return text
    .replace(/\r(?=\n|$)/g, "")
    .replace(DISGUISES, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);
}

/** Colours the diffs, errors, warnings and hints in a reply. */
export function highlight(text: string, colors: Colors): string {
  let inDiff = false;
  const colour = (line: string) => {
    inDiff = line.startsWith("@@") || (inDiff && /^[-+ \\]/.test(line));
    if (/^(---|\+\+\+) (a\/|b\/|\/dev\/null)/.test(line)) return colors.bold(line);
    if (inDiff)
      return line[0] === " " ? line : colors[line[0] === "+" ? "green" : line[0] === "-" ? "red" : "cyan"](line);
    return line
      .replace(/^Error \(\w+\):/, colors.red)
      .replace(/^(Warning|Hint):/, colors.yellow)
      .replace(/^ *\d+ │/, colors.dim);
  };
  return text.split("\n").map(colour).join("\n");
}
