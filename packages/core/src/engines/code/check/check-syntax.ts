import { placeAt } from "../../../host/paths.js";
import type { Fault } from "../languages/tree-sitter/errors.js";
import { languageOf } from "../languages/tree-sitter/languages.js";
import { bashErrors } from "./bash-errors.js";
import { dataFormatOf } from "./data-files.js";
import { type CheckRequest, type Edit, Findings, type Report } from "./findings.js";

/** The check for everything but TypeScript and JavaScript. */
export async function checkSyntax({ edits, cwd }: CheckRequest): Promise<Report> {
  const findings = new Findings(placeAt(cwd));
  findings.ranChecker("syntax");
  for (const edit of edits) {
    const after = await faultsIn(edit.after, edit);
    if (after.length > 0) findings.compareSyntax(edit, await faultsIn(edit.before, edit), after);
  }
  return findings.report();
}

async function faultsIn(text: string | undefined, { path, before }: Edit): Promise<Fault[]> {
  if (text === undefined) return [];
  const [format, language] = [dataFormatOf(path), languageOf(path)];
  if (format) {
    const { jsonErrors, yamlErrors } = await import("./data-errors.js");
    return format === "yaml" ? yamlErrors(text) : jsonErrors(format, text, before);
  }
  const faults = language
    ? await (await import("../languages/tree-sitter/errors.js")).syntaxErrors(language, text)
    : [];
  // The grammar refuses many sound scripts, so Bash has the last word.
  return (language === "bash" && faults.length > 0 && (await bashErrors(text))) || faults;
}
