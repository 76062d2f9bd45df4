import { DISGUISES } from "@devtools-kit/core/doors";

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };

export type Paint = (style: keyof typeof CODES, text: string) => string;

export const unpainted: Paint = (_, text) => text;

/** Colours only what goes to a terminal. */
export function painterFor(stream: NodeJS.WriteStream): Paint {
  const colours = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return (style, text) => (colours && text ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text);
}

/** Shows control characters as text. A file or command could otherwise redraw the question that a person is answering. */
export function defuse(text: string): string {
  return text
    .replace(/\r(?=\n|$)/g, "")
    .replace(DISGUISES, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);
}

/** Colours the diffs, errors, warnings and hints in a reply. */
export function highlight(text: string, paint: Paint): string {
  let inDiff = false;
  const colour = (line: string) => {
    inDiff = line.startsWith("@@") || (inDiff && /^[-+ \\]/.test(line));
    if (/^(---|\+\+\+) (a\/|b\/|\/dev\/null)/.test(line)) return paint("bold", line);
    if (inDiff)
      return line[0] === " " ? line : paint(line[0] === "+" ? "green" : line[0] === "-" ? "red" : "cyan", line);
    return line
      .replace(/^Error \(\w+\):/, (label) => paint("red", label))
      .replace(/^(Warning|Hint):/, (label) => paint("yellow", label))
      .replace(/^ *\d+ │/, (gutter) => paint("dim", gutter));
  };
  return text.split("\n").map(colour).join("\n");
}
