/**
 * The lines that edits have written or touched. A text that is not in the original can be in the edited text only if
 * it shares one of them, and asking this is far cheaper than building that text and searching it.
 */
export class ChangedLines {
  readonly #lines = new Set<string>();
  #all = "";

  add(text: string): void {
    for (const line of text.split(/\r?\n/)) {
      if (!this.#lines.has(line)) this.#all += `${line}\n`;
      this.#lines.add(line);
    }
  }

  /** Unless `wholeLines`, the text may start and end inside a line. */
  mayShare(text: string, wholeLines = false): boolean {
    const pieces = text.replace(/\r$/, "").split(/\r?\n/);
    if (pieces.at(-1) === "") pieces.pop();
    return pieces.some((piece, at) => {
      const isWhole = wholeLines || (at > 0 && at < pieces.length - 1);
      return isWhole ? this.#lines.has(piece) : this.#all.includes(piece);
    });
  }
}
