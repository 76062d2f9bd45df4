const BAR = " │ ";

/** The characters that `numberLines` puts before a line. */
export function labelLength(line: number): number {
  let digits = 1;
  for (let bound = 10; bound <= line; bound *= 10) digits++;
  return digits + BAR.length;
}

/** The labels of the lines that most reads show. Making them anew would be half the work of numbering. */
const labels: string[] = new Array(2000);

function labelOf(line: number): string {
  if (line >= labels.length) return line + BAR;
  // Joined, since that gives one flat string.
  labels[line] ??= [line, BAR].join("");
  return labels[line];
}

/** `12 │ ` before each line, and LF between them. */
export function numberLines(text: string, first: number): string {
  const plain = text.includes("\r") ? text.replace(/\r$|\r(?=\n)/g, "") : text;
  const stop = text.endsWith("\n") ? plain.length - 1 : plain.length;
  let numbered = "";
  for (let start = 0, line = first; ; line++) {
    const next = plain.indexOf("\n", start) + 1;
    if (next === 0 || next > stop) return numbered + labelOf(line) + plain.slice(start, stop);
    numbered += labelOf(line) + plain.slice(start, next);
    start = next;
  }
}

/** For a file from classic Mac OS. Its lines are numbered as git and ripgrep number them. */
export const oneLineNote = (name: string): string => `${name} ends its lines with CR alone, so they count as one line.`;
