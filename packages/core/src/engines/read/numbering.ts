const BAR = " │ ";

/** The characters that `numberLines` puts before a line. */
export function labelLength(line: number): number {
  let digits = 1;
  for (let bound = 10; bound <= line; bound *= 10) digits++;
  return digits + BAR.length;
}

/** `12 │ ` before each line, and LF between them. */
export function numberLines(text: string, first: number): string {
  const lines = (text.includes("\r") ? text.replace(/\r$|\r(?=\n)/g, "") : text).split("\n");
  if (text.endsWith("\n")) lines.pop();
  let numbered = "";
  for (let index = 0; index < lines.length; index++) numbered += `\n${first + index}${BAR}${lines[index]}`;
  return numbered.slice(1);
}

/** For a file from classic Mac OS. Its lines are numbered as git and ripgrep number them. */
export const oneLineNote = (name: string): string => `${name} ends its lines with CR alone, so they count as one line.`;
