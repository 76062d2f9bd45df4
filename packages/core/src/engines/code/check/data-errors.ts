import { printParseErrorCode, visit } from "jsonc-parser";
import { parseAllDocuments } from "yaml";
import type { Fault } from "../languages/tree-sitter/errors.js";
import type { DataFormat } from "./data-files.js";

const fault = (start: number, message: string): Fault => ({ start, code: "syntax", message });

/** `before` shows what the file's reader puts up with: one that had comments may have more. */
export function jsonErrors(format: DataFormat, text: string, before = ""): Fault[] {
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

export function yamlErrors(text: string): Fault[] {
  // Helm and Jinja templates are YAML only once they are filled in. `${{ … }}` in a workflow is plain text.
  const doubtful = /(?<!\$)\{\{|\{%/.test(text);
  return parseAllDocuments(text, { prettyErrors: false })
    .flatMap(({ errors }) => errors.slice(0, 1))
    .map(({ pos, message }) => ({ ...fault(pos[0], `${message}.`), doubtful }));
}
