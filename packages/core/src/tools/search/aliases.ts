// How other harnesses spell the arguments of the search tools.
import { type Alias, type Aliases, byValue, numberOf, onlyIf, oppositeOf } from "../../contract/aliases.js";
import { isRecord } from "../../contract/schema.js";

/** The usual ones of ripgrep's file types. Any other is refused, since a wrong glob would hide matches. */
const FILE_TYPES: Record<string, string> = {
  c: "c,h",
  cpp: "cpp,cc,cxx,hpp,hh,hxx,h,inl",
  cs: "cs",
  csharp: "cs",
  css: "css,scss",
  go: "go",
  html: "html,htm,ejs",
  java: "java,jsp,jspx,properties",
  js: "js,jsx,mjs,cjs,vue",
  json: "json,sarif",
  kotlin: "kt,kts",
  markdown: "md,markdown,mdx",
  md: "md,markdown,mdx",
  php: "php,phtml",
  py: "py,pyi",
  python: "py,pyi",
  ruby: "rb,rbw,gemspec,rake",
  rust: "rs",
  sh: "sh,bash,zsh,ksh",
  sql: "sql,psql",
  swift: "swift",
  toml: "toml",
  ts: "ts,tsx,mts,cts",
  typescript: "ts,tsx,mts,cts",
  xml: "xml,xsd,xsl,xslt,dtd",
  yaml: "yaml,yml",
};

export const globOfType = (type: string): string | undefined =>
  Object.hasOwn(FILE_TYPES, type) ? `*.{${FILE_TYPES[type]}}` : undefined;

/** Claude Code takes several globs with spaces between them. */
export const joinGlobs = (globs: string): string => globs.replace(/(?<!,) +(?=\*\.)/g, ",");

const isEmpty = (value: unknown) => value === "" || (Array.isArray(value) && value.length === 0);
const ifEmpty: Alias = (value) => (isEmpty(value) ? {} : undefined);

const FOLDER: Aliases = {
  dir_path: "path",
  no_ignore: "include_ignored",
  respect_git_ignore: oppositeOf("include_ignored"),
  respect_gemini_ignore: null,
};

export const grepAliases: Aliases = {
  ...FOLDER,
  path: (value) => (Array.isArray(value) ? { paths: value } : undefined),
  regex: (value) => (typeof value === "string" ? { pattern: value } : undefined),
  query: "pattern",
  glob: (value) => ({ include: typeof value === "string" ? joinGlobs(value) : value }),
  include_pattern: "include",
  file_pattern: "include",
  type: byValue(Object.fromEntries(Object.keys(FILE_TYPES).map((type) => [type, { include: globOfType(type) }]))),
  "-i": "case_insensitive",
  ignore_case: "case_insensitive",
  case_sensitive: oppositeOf("case_insensitive"),
  fixed_strings: "literal",
  "-C": "context",
  "-A": "after",
  "-B": "before",
  "-n": null,
  "-o": onlyIf(false),
  output_mode: byValue({
    content: { output: "content" },
    files_with_matches: { output: "files" },
    count: { output: "count" },
  }),
  names_only: byValue({ true: { output: "files" }, false: {} }),
  // Claude Code's 0 lifts the limit.
  head_limit: (value) => ({ limit: numberOf(value) === 0 ? 1_000_000 : value }),
  total_max_matches: "limit",
  exclude_pattern: ifEmpty,
};

export const globAliases: Aliases = {
  ...FOLDER,
  case_sensitive: onlyIf(true),
  exclude_patterns: ifEmpty,
};

export const listAliases: Aliases = {
  ...FOLDER,
  // Codex, which says dir_path, counts entries from 1.
  offset: (value, { sent }) => (sent.dir_path && numberOf(value) >= 1 ? { offset: numberOf(value) - 1 } : undefined),
  recursive: byValue({ true: { depth: 100 }, false: {} }),
  sort_by: onlyIf("name"),
  ignore: ifEmpty,
  file_filtering_options: (value) =>
    isRecord(value) ? { include_ignored: value.respect_git_ignore === false } : undefined,
};
