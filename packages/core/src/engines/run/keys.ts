import { ToolError } from "../../contract/errors.js";
import { shorten } from "../../contract/wording.js";

const ESC = "\x1b";

/** These end in the same letter after `ESC [` and, for a program that asks for it, after `ESC O`. */
const CURSOR_KEYS: Record<string, string> = { up: "A", down: "B", right: "C", left: "D", home: "H", end: "F" };

const FUNCTION_KEYS = ["OP", "OQ", "OR", "OS", "[15~", "[17~", "[18~", "[19~", "[20~", "[21~", "[23~", "[24~"];

const NAMED_KEYS: Record<string, string> = {
  enter: "\r",
  return: "\r",
  tab: "\t",
  space: " ",
  escape: ESC,
  esc: ESC,
  backspace: "\x7f",
  bspace: "\x7f",
  insert: `${ESC}[2~`,
  delete: `${ESC}[3~`,
  pageup: `${ESC}[5~`,
  pagedown: `${ESC}[6~`,
  ...Object.fromEntries(FUNCTION_KEYS.map((code, index) => [`f${index + 1}`, ESC + code])),
};

/** What an xterm sends for a key: a name such as `Enter`, `Up` or `C-c`, or one character. */
export function bytesOfKey(key: string, applicationKeys = false): string {
  if ([...key].length === 1) return key;
  const name = key.toLowerCase().replace(/^arrow[-_ ]?|(?<=^page)[-_ ]/, "");
  if (Object.hasOwn(NAMED_KEYS, name)) return NAMED_KEYS[name] as string;
  if (Object.hasOwn(CURSOR_KEYS, name)) return `${ESC}${applicationKeys ? "O" : "["}${CURSOR_KEYS[name]}`;
  if (/^(s|shift)[-+]tab$/.test(name)) return `${ESC}[Z`;
  const control = /^(?:(?:c|ctrl|control)[-+]|\^)([@a-z[\\\]^_])$/.exec(name)?.[1];
  if (control) return String.fromCharCode(control.charCodeAt(0) & 0x1f);
  const withAlt = /^(?:m|alt|meta)[-+](.{1,12})$/i.exec(key)?.[1];
  if (withAlt) return ESC + bytesOfKey(withAlt, applicationKeys);
  throw new ToolError(
    "invalid_arguments",
    `${JSON.stringify(shorten(key, 40))} is not a key. Nothing was sent.`,
    "Put words in text. A key is one character, Enter, Tab, Space, Escape, Backspace, Delete, Up, Down, Left, Right, Home, End, PageUp, PageDown, F1 to F12, C-x or M-x.",
  );
}
