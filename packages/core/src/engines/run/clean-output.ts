import { StringDecoder } from "node:string_decoder";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are what is being removed
/** Colours and cursor moves, titles and links, and the short escapes. */
const ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])/g;
const UNFINISHED_ESCAPE = /\x1b(?:\[[0-?]{0,64}|\][^\x07\x1b\n]{0,2048}\x1b?|[ -/]?)$/;
/** Moving to the first column does what a carriage return does. */
const TO_LINE_START = /\x1b\[[01]?G/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

/** A longer line is passed on before its end. */
const LONGEST_HELD_LINE = 16_384;

/** Turns one stream's bytes into the text that a terminal would end up showing, a whole line at a time. */
export class OutputCleaner {
  readonly #decoder = new StringDecoder("utf8");
  #escape = "";
  #line = "";
  /** Some bytes were not UTF-8. */
  sawOtherEncoding = false;

  /** A terminal ends each line with CRLF, rings, and backs over letters. */
  constructor(private readonly fromTerminal = false) {}

  /** The line that has not ended yet, such as a prompt. */
  get unfinishedLine(): string {
    return this.#line.endsWith("\r") ? this.#line.slice(0, -1) : this.#line;
  }

  push(chunk: Buffer): string {
    const decoded = this.#decoder.write(chunk);
    this.sawOtherEncoding ||= decoded.includes("\uFFFD") && !chunk.includes("\uFFFD");
    const printed = this.#line + this.#withoutEscapes(decoded);
    const text = dropOverwritten(this.fromTerminal ? withoutTerminalControls(printed) : printed);
    const lineStart = text.lastIndexOf("\n") + 1;
    const end = text.length - lineStart > LONGEST_HELD_LINE && !text.endsWith("\r") ? text.length : lineStart;
    this.#line = text.slice(end);
    return text.slice(0, end);
  }

  /** Gives up the unfinished line. */
  flush(): string {
    const line = this.unfinishedLine;
    this.#line = "";
    return line;
  }

  end(): string {
    return this.flush() + this.#decoder.end();
  }

  #withoutEscapes(arrived: string): string {
    const text = this.#escape + arrived;
    if (!text.includes("\x1b")) return text;
    this.#escape = UNFINISHED_ESCAPE.exec(text.slice(-2100))?.[0] ?? "";
    return text
      .slice(0, text.length - this.#escape.length)
      .replace(TO_LINE_START, "\r")
      .replace(ESCAPE, "");
  }
}

function withoutTerminalControls(text: string): string {
  const plain = text.replaceAll("\x07", "").replace(/(?<!\r)\r+\n/g, "\n");
  if (!plain.includes("\b")) return plain;
  const kept: string[] = [];
  for (const character of plain) {
    if (character !== "\b") kept.push(character);
    else if (kept.at(-1) !== "\n") kept.pop();
  }
  return kept.join("");
}

/** Of a line that was redrawn after `\r`, keeps the last drawing. A CRLF stays as it is. */
function dropOverwritten(text: string): string {
  if (!/\r[^\n]/.test(text)) return text;
  return text.split("\n").map(lastDrawing).join("\n");
}

function lastDrawing(line: string): string {
  let end = line.length;
  while (line[end - 1] === "\r") end--;
  const start = end === 0 ? 0 : line.lastIndexOf("\r", end - 1) + 1;
  return line.slice(start, end + 1);
}
