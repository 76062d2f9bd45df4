import path from "node:path";

const EXTENSIONS = {
  typescript: "ts mts cts",
  tsx: "tsx",
  javascript: "js jsx mjs cjs",
  python: "py pyi pyw",
  go: "go",
  rust: "rs",
  java: "java",
  c: "c",
  cpp: "cpp cc cxx c++ h hpp hh hxx h++",
  csharp: "cs",
  ruby: "rb rake gemspec",
  php: "php",
  bash: "sh bash",
};

export type LanguageName = keyof typeof EXTENSIONS;

const BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([language, list]) =>
    list.split(" ").map((extension) => [`.${extension}`, language as LanguageName]),
  ),
);

const BY_NAME = new Map<string, LanguageName>([
  ["Rakefile", "ruby"],
  ["Gemfile", "ruby"],
  [".bashrc", "bash"],
  [".bash_profile", "bash"],
]);

export const LANGUAGE_NAMES = "TypeScript, JavaScript, Python, Go, Rust, Java, C, C++, C#, Ruby, PHP and Bash";

/** The language of a file, by its name. Loads no parser. */
export function languageOf(file: string): LanguageName | undefined {
  return BY_NAME.get(path.basename(file)) ?? BY_EXTENSION.get(path.extname(file).toLowerCase());
}

/** Whether the TypeScript compiler takes this file. Unlike `languageOf`, it minds letter case, as the compiler does. */
export const isScript = (file: string): boolean => /\.([cm]?[jt]s|[jt]sx)$/.test(file);

/** A file that holds markup and scripts, which the compiler takes once they are translated. */
export const isComponent = (file: string): boolean => /\.(vue|svelte)$/.test(file);

const FAMILIES: Partial<Record<LanguageName, LanguageName>> = { tsx: "typescript", javascript: "typescript", c: "cpp" };

/** The same for files that can use one another's names. */
export function familyOf(file: string): LanguageName | undefined {
  if (isComponent(file)) return "typescript";
  const language = languageOf(file);
  return language && (FAMILIES[language] ?? language);
}

export type DataFormat = "json" | "jsonc" | "yaml";

/** `.json` files whose readers take comments and trailing commas. */
const WITH_COMMENTS =
  /(\.jsonc|\.code-(workspace|snippets)|(^|\/)([jt]sconfig[^/]*|\.eslintrc|\.babelrc|\.?devcontainer|deno|turbo|nx|tslint|typedoc|api-extractor|rush|launchSettings|appsettings[^/]*|language-configuration|pyrightconfig|\.oxlintrc|\.?cspell)\.json|\.tsconfig\.json|\/(\.vscode|\.zed|tsconfigs?|typescript-config)\/[^/]+\.json)$/;

export function dataFormatOf(file: string): DataFormat | undefined {
  if (WITH_COMMENTS.test(file)) return "jsonc";
  const extension = path.extname(file).toLowerCase();
  if (extension === ".json") return "json";
  return extension === ".yaml" || extension === ".yml" ? "yaml" : undefined;
}
