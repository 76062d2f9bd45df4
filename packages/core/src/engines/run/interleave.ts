/**
 * Two streams as one text, given the stream of each turn. How much a turn wrote is not known, so this gives undefined
 * unless each stream had one turn, or a turn for each line.
 *
 *     (["a\nc\n", "b\n"], [0, 1, 0]) → "a\nb\nc\n"
 */
export function interleave(texts: string[], turns: number[]): string | undefined {
  const pieces = texts.map((text, stream) => cutUp(text, turns.filter((turn) => turn === stream).length));
  if (pieces.includes(undefined)) return undefined;
  return turns.map((stream) => pieces[stream]?.shift()).reduce<string>(onNewLine, "");
}

const onNewLine = (text: string, piece = "") => (text && !text.endsWith("\n") ? `${text}\n${piece}` : text + piece);

function cutUp(text: string, turns: number): string[] | undefined {
  if (turns === 1) return [text];
  const lines = text ? text.split(/(?<=\n)/, turns + 1) : [];
  return lines.length === turns ? lines : undefined;
}
