import picomatch from "picomatch";
import { messageOf, ToolError } from "../../contract/errors.js";

export interface Glob {
  /** Takes a path relative to the searched folder, with `/`. */
  matches(file: string): boolean;
  /** Flags with which ripgrep skips most files that cannot match. */
  flags: string[];
}

export const EVERY_FILE: Glob = { matches: () => true, flags: [] };

/** A file name that ripgrep's globs and picomatch read alike. */
const PLAIN_NAME = /^(?:[\w.*?-]|\{[\w.*?-]+(?:,[\w.*?-]+)+\})+$/;

/** As in .gitignore, a glob with no folder in it matches at any depth, and `!` in front turns it round. */
export function compileGlob(glob: string): Glob {
  if (/^![^(]/.test(glob)) {
    const excluded = [glob.slice(1), `${glob.slice(1).replace(/\/$/, "")}/**`].map(compileGlob);
    return { matches: (file) => !excluded.some(({ matches }) => matches(file)), flags: [] };
  }
  const whole = glob.endsWith("/") ? `${glob}**` : glob;
  const name = whole.slice(whole.lastIndexOf("/") + 1);
  const byName = whole === name || whole === `**/${name}`;
  const regex = toRegex(byName ? name : whole.replace(/^(\.\/)+/, ""));
  return {
    matches: byName ? (file) => regex.test(file.slice(file.lastIndexOf("/") + 1)) : (file) => regex.test(file),
    // A type and not --glob, which would also bring back files that are ignored.
    flags: PLAIN_NAME.test(name) && !/^\*+$|\*\*/.test(name) ? [`--type-add=wanted:${name}`, "--type=wanted"] : [],
  };
}

function toRegex(glob: string): RegExp {
  const mended = glob
    // picomatch would read the folder `(shop)` as a regex group, and `{ts}` as a name with braces.
    .replace(/(?<![?*+@!\\])\(([^()|]*)\)/g, "\\($1\\)")
    .replace(/(?<!\\)\{([\w-]+)\}$/, "$1")
    .replace(/\{[^{}]*\}/g, (choices) => choices.replaceAll(", ", ","));
  try {
    return picomatch.makeRe(mended, { dot: true, posix: true, windows: false, flags: "s", debug: true });
  } catch (error) {
    const hint = "Write it like src/**/*.{ts,tsx}.";
    throw new ToolError(
      "invalid_arguments",
      `${glob.slice(0, 200)} is not a glob: ${messageOf(error).slice(0, 200)}`,
      hint,
    );
  }
}
