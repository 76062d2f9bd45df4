import path from "node:path";
import { languageOf } from "../../code/languages/file-types.js";

/** What a file is for, as far as its path tells. */
export type Role = "source" | "test" | "example" | "docs" | "data" | "generated";

const PATTERNS: [Role, RegExp][] = [
  ["generated", /(^|\/)(dist|vendor|third_party|node_modules|(__)?generated(__)?)\/|[._](pb|pb2|gen|generated)\.\w+$/i],
  [
    "test",
    /(^|\/)(__)?(tests?|specs?|testdata|fixtures?|mocks?|snapshots|e2e)(__)?\/|(^|\/)(test_[^/]*|conftest\.py)$/i,
  ],
  ["test", /([._-](tests?|spec)|[a-z]Tests?)\.\w+$/],
  ["example", /(^|\/)_?(examples?|samples?|demos?|bench(es|marks?)?)\//i],
  ["docs", /\.(mdx?|markdown|rst|txt|adoc)$|(^|\/)(README|LICEN[CS]E|CHANGELOG|NOTICE|AUTHORS|COPYING)[A-Z-]*$/],
  ["data", /\.(json[5cl]?|[ct]sv|xml|svg|snap|log|po|ipynb)$/i],
];

export const roleOf = (file: string): Role => PATTERNS.find(([, pattern]) => pattern.test(file))?.[0] ?? "source";

/** Embedding is the slow part of indexing, and is spent on what questions are usually about. */
export const isWorthEmbedding = (file: string): boolean =>
  /^(source|docs|example)$/.test(roleOf(file)) &&
  !/^(change(log|s)|history|licen[cs]e)(\.md|\.txt|-\w+)?$/i.test(path.basename(file));

const BUILD_OUTPUT = /\.min\.\w+$|\.([cm]?[jt]s|css)\.map$|\.lock$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|go\.sum)$/;
const MINIFIED_LINE = 500;

/** Whether its name says that a person wrote it, so that a search which skips it should say so. */
export function isSourceOrDocs(file: string): boolean {
  const role = roleOf(file);
  return role === "docs" || (role !== "generated" && languageOf(file) !== undefined && !BUILD_OUTPUT.test(file));
}

/** Lock files, source maps and minified code match many words and answer nothing. */
export function isBuildOutput(file: string, text: string): boolean {
  if (BUILD_OUTPUT.test(file)) return true;
  const isProse = roleOf(file) === "docs" && !languageOf(file);
  return !isProse && text.length > 4 * MINIFIED_LINE && text.length / text.split(/[\r\n]/).length > MINIFIED_LINE;
}
