import path from "node:path";
import type { Fault } from "../syntax/errors.js";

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

const fault = (start: number, message: string): Fault => ({ start, code: "syntax", message });

/** `before` shows what the file's reader puts up with: one that had comments may have more. */
export async function jsonErrors(format: DataFormat, text: string, before = ""): Promise<Fault[]> {
  const { visit, printParseErrorCode } = await import("jsonc-parser");
  const errorsIn = (json: string, lenient: boolean) => {
    const faults: Fault[] = [];
    const onError = (code: number, start: number) => {
      const words = printParseErrorCode(code).replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      faults.push(fault(start, `${words.replace("Invalid comment token", "JSON has no comments")}.`));
    };
    visit(json, { onError }, { disallowComments: !lenient, allowTrailingComma: lenient, allowEmptyContent: lenient });
    return faults;
  };
  const hadComments = () => errorsIn(before, false).some(({ message }) => message.includes("comments"));
  // After the first error the parser only guesses.
  return errorsIn(text, format === "jsonc" || hadComments()).slice(0, 1);
}

export async function yamlErrors(text: string): Promise<Fault[]> {
  const { parseAllDocuments } = await import("yaml");
  // Helm and Jinja templates are YAML only once they are filled in. `${{ … }}` in a workflow is plain text.
  const doubtful = /(?<!\$)\{\{|\{%/.test(text);
  return parseAllDocuments(text, { prettyErrors: false })
    .flatMap(({ errors }) => errors.slice(0, 1))
    .map(({ pos, message }) => ({ ...fault(pos[0], `${message}.`), doubtful }));
}
