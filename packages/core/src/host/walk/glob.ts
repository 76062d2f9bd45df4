import picomatch from "picomatch";
import { messageOf, ToolError } from "../../contract/errors.js";

export interface Glob {
  /** Takes a path relative to the searched folder, with `/`. */
  matches(file: string): boolean;
  /** Flags with which ripgrep skips most files that cannot match. */
  flags: string[];
}

export const EVERY_FILE: Glob = { matches: () => true, flags: [] };

/** Each `*` in a name multiplies the time that a failing match can take. */
const MAX_STARS_IN_NAME = 8;
const MAX_GLOB_LENGTH = 4000;

/** A file name that ripgrep's globs and picomatch read alike. */
const PLAIN_NAME = /^(?:[\w.*?-]|\{[\w.*?-]+(?:,[\w.*?-]+)+\})+$/;

/** As in .gitignore, a glob with no folder in it matches at any depth, and `!` in front negates it. */
export function compileGlob(glob?: string): Glob {
  if (!glob) return EVERY_FILE;
  if (
    glob.length > MAX_GLOB_LENGTH ||
    glob.split(/[/,]/).some((name) => name.split(/\*+/).length > MAX_STARS_IN_NAME + 1)
  ) {
    const message = `A glob holds at most ${MAX_GLOB_LENGTH} characters, and ${MAX_STARS_IN_NAME} * in one name.`;
    throw new ToolError("too_large", message, "Use a simpler glob.");
  }
  if (/^\*[^{}/,]*(, ?\*[^{}/,]*)+$/.test(glob)) return compileGlob(`{${glob}}`);
  if (/^![^(]/.test(glob)) {
    const excluded = [glob.slice(1), `${glob.slice(1).replace(/\/$/, "")}/**`].map(compileGlob);
    return { matches: (file) => !excluded.some(({ matches }) => matches(file)), flags: [] };
  }
  const whole = glob.endsWith("/") ? `${glob}**` : glob;
  const name = whole.slice(whole.lastIndexOf("/") + 1);
  const byName = whole === name || whole === `**/${name}`;
  const anchored = whole.replace(/^(\.\/)+/, "");
  const regex = toRegex(byName ? name : anchored);
  return {
    matches: byName ? (file) => regex.test(file.slice(file.lastIndexOf("/") + 1)) : (file) => regex.test(file),
    flags: [...nameFlags(name), ...(byName ? [] : depthFlags(anchored))],
  };
}

// A type and not --glob, which would also bring back files that are ignored.
const nameFlags = (name: string) =>
  PLAIN_NAME.test(name) && !/^\*$|\*\*/.test(name) ? [`--type-add=wanted:${name}`, "--type=wanted"] : [];

const depthFlags = (glob: string) => (/\*\*|\(/.test(glob) ? [] : [`--max-depth=${glob.split("/").length}`]);

function toRegex(glob: string): RegExp {
  const escaped = glob
    // picomatch would read the folder `(shop)` as a regex group, and `{ts}` as a name with braces.
    .replace(/(?<![?*+@!\\])\(([^()|]*)\)/g, "\\($1\\)")
    .replace(/(?<!\\)\{([\w-]+)\}$/, "$1")
    .replace(/\{[^{}]*\}/g, (choices) => choices.replaceAll(", ", ","));
  try {
    return picomatch.makeRe(escaped, { dot: true, posix: true, windows: false, flags: "s", debug: true });
  } catch (error) {
    const hint = "Write it like src/**/*.{ts,tsx}.";
    throw new ToolError(
      "invalid_arguments",
      `${glob.slice(0, 200)} is not a glob: ${messageOf(error).slice(0, 200)}`,
      hint,
    );
  }
}
