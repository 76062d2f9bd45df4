// What a project says about a file's encoding and line endings, in .gitattributes and .editorconfig.
import { createRequire } from "node:module";
import path from "node:path";
import picomatch from "picomatch";
import { ancestors, below, repositoryTop, textOrEmpty } from "../paths.js";
import type { LineEnding } from "./line-ending.js";

const ENDINGS = new Map<string | undefined, LineEnding>([
  ["lf", "\n"],
  ["crlf", "\r\n"],
  ["cr", "\r"],
]);

/** As it is spelt there. Plain UTF-8 counts as nothing, since it is what is tried first anyway. */
export function declaredEncoding(file: string): string | undefined {
  const name =
    gitAttribute(file, "working-tree-encoding") ??
    gitAttribute(file, "encoding") ??
    // Editors write UTF-16 with a BOM; to git, a name with a byte order in it means none.
    editorSetting(file, "charset", /charset\s*=(?!\s*utf-8\s*$)/im)?.replace(/^utf-16[lb]e$/, "$&-bom");
  return name && !/^utf-?8$/i.test(name) ? name : undefined;
}

/** For a text with no CR, a declared LF changes nothing, and may be left out. */
export function declaredLineEnding(file: string, { hasReturns = true } = {}): LineEnding | undefined {
  if (gitAttribute(file, "text") === "-" || gitAttribute(file, "binary") === "+") return undefined;
  const matters = hasReturns ? /end_of_line/i : /end_of_line\s*=\s*cr/i;
  return ENDINGS.get(gitAttribute(file, "eol")) ?? ENDINGS.get(editorSetting(file, "end_of_line", matters));
}

/** The library takes a while to load, so it is asked only if some file has a line that `matters`. */
function editorSetting(file: string, key: "charset" | "end_of_line", matters: RegExp): string | undefined {
  const configs = [...ancestors(path.dirname(file))]
    .map((folder) => path.join(folder, ".editorconfig"))
    .map((name) => ({ name, contents: Buffer.from(textOrEmpty(name)) }));
  if (!configs.some(({ contents }) => matters.test(contents.toString()))) return undefined;
  // Not import(): the TypeScript compiler reads files through this, and cannot wait.
  const editorconfig: typeof import("editorconfig") = createRequire(import.meta.url)("editorconfig");
  const value = editorconfig.parseFromFilesSync(file, configs, { unset: true })[key];
  return typeof value === "string" ? value : undefined;
}

/** An attribute's value; `+` or `-` if it is only set or unset. The last line of the innermost file wins. */
function gitAttribute(file: string, name: string): string | undefined {
  const folders = [...ancestors(path.dirname(file))];
  const top = repositoryTop(path.dirname(file));
  const sources = folders
    .slice(0, top ? folders.indexOf(top) + 1 : undefined)
    .map((folder) => ({ folder, rules: ".gitattributes" }));
  if (top) sources.unshift({ folder: top, rules: ".git/info/attributes" });
  const setting = new RegExp(`\\s([-!]?)${name}(?:=(\\S+))?(?=\\s|$)`);
  for (const { folder, rules } of sources) {
    for (const line of textOrEmpty(path.join(folder, rules)).split("\n").reverse()) {
      const [, quoted, pattern = quoted, attributes = ""] = /^\s*(?:"([^"]+)"|([^#\s]\S*))(\s.*)/.exec(line) ?? [];
      const [found, sign, value] = setting.exec(attributes) ?? [];
      if (!found || !pattern || !matchesPattern(below(folder, file), pattern)) continue;
      return sign === "!" ? undefined : (value ?? (sign || "+"));
    }
  }
}

function matchesPattern(file: string, pattern: string): boolean {
  const glob = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
  return glob !== "" && picomatch.isMatch(file, glob, { dot: true, nobrace: true, noextglob: true, nonegate: true });
}
