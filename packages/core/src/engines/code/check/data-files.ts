import path from "node:path";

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
