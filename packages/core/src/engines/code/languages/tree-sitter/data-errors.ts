import { printParseErrorCode, visit } from "jsonc-parser";
import { parseAllDocuments } from "yaml";
import { type CodeError, errorMaker } from "../code-error.js";
import type { DataFormat } from "../file-types.js";
import type { SourceText } from "../sources.js";

/** `before` shows what the file's reader puts up with: one that had comments may have more. */
export function jsonErrors(format: DataFormat, source: SourceText, before = ""): CodeError[] {
  const errorsIn = (json: string, lenient: boolean) => {
    const errors: [offset: number, message: string][] = [];
    const onError = (code: number, offset: number) => {
      const words = printParseErrorCode(code).replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      errors.push([offset, `${words.replace("Invalid comment token", "JSON has no comments")}.`]);
    };
    visit(json, { onError }, { disallowComments: !lenient, allowTrailingComma: lenient, allowEmptyContent: lenient });
    return errors;
  };
  const hadComments = () => errorsIn(before, false).some(([, message]) => message.includes("comments"));
  // After the first error the parser only guesses.
  const [first] = errorsIn(source.text, format === "jsonc" || hadComments());
  const isTemplate = /\{\{\s*[\w.-]|\{%|<%|\$\{/.test(source.text.replace(/"(\\.|[^"\\\n])*"/g, '""'));
  return first ? [{ ...errorMaker(source)(...first), doubtful: isTemplate }] : [];
}

export function yamlErrors(source: SourceText): CodeError[] {
  const errorAt = errorMaker(source);
  // Helm, Jinja, ERB, Terraform and Maven templates are YAML only once they are filled in. `${{ … }}` in a workflow is plain text.
  const doubtful = /(?<!\$)\{\{|\{%|<%|%\{~? ?(if|for) |: @[\w.-]+@/.test(source.text);
  return parseAllDocuments(source.text, { prettyErrors: false, merge: true })
    .flatMap(({ errors }) => errors.slice(0, 1))
    .map(({ pos, message }) => ({ ...errorAt(pos[0], `${message}.`), doubtful }));
}
