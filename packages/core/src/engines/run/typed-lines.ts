// What the gate is shown of typing at a terminal. A line may be typed over several calls, and a shell may change it.

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are the keys
/** Any control key but Enter may move, delete, complete or recall. */
const EDITING_KEY = /[\x00-\x1f\x7f]/;
const CONTROL_KEYS = /[\x00-\x08\x0b-\x1f\x7f]/g;
/** On an empty line, Ctrl-D, Ctrl-L, Ctrl-Z and Ctrl-\ have nothing to edit. */
const SIGNALS = /^[\x04\x0c\x1a\x1c]+/;
/** Besides Enter, readline runs a line on Ctrl-O, and on Ctrl-X Ctrl-E. Escape Ctrl-E runs its substitutions. */
const RUNS_LINE = /[\n\x0f]|[\x18\x1b]\x05/;
const QUOTING_KEY = /[\x11\x16]/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

const HISTORY_EXPANSION = /(?<!\$\{?|\[)![!\w$*^?#:-]|^\^/m;

/** To a shell, a command that cannot be known beforehand. To any other program, harmless text. */
const EDITED_LINE = 'eval "$(a line edited at the terminal)"';

/** Past this, an unfinished line is remembered only as an edited one. */
const LONGEST_LINE = 4096;

export interface Typed {
  /** The input to judge. */
  input: string;
  /** The line that has not been entered yet, to be passed with the next keystrokes. */
  unfinished: string;
}

/** `("git reset", " --hard\r")` gives the input `git reset --hard\n`; `("", "\x1b[A\r")` gives `EDITED_LINE`. */
export function readTyping(unfinished: string, keystrokes: string): Typed {
  const typed = (unfinished + keystrokes).replace(/\r\n?/g, "\n");
  // Ctrl-C drops the line, unless a key before it, such as Ctrl-V, has changed its meaning.
  const lines = typed.split("\n").map((line) => {
    const cancelled = line.lastIndexOf("\x03");
    const isQuoted = QUOTING_KEY.test(line.slice(0, cancelled + 1)) || RUNS_LINE.test(line);
    return (isQuoted ? line : line.slice(cancelled + 1)).replace(SIGNALS, "");
  });
  const last = lines.at(-1) ?? "";
  const entered = RUNS_LINE.test(last) ? lines : lines.slice(0, -1);
  const isEdited = entered.some((line) => EDITING_KEY.test(line) || HISTORY_EXPANSION.test(line));
  // In front, where an open quote or here-document cannot swallow it.
  const input = [...(isEdited ? [EDITED_LINE] : []), ...entered].map((line) => `${line.replace(CONTROL_KEYS, "")}\n`);
  return { input: input.join(""), unfinished: last.length > LONGEST_LINE ? "\t" : last };
}
