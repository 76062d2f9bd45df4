import { type CheckRequest, type FileChange, ReportBuilder } from "../../check/report-builder.js";
import { dataFormatOf, languageOf } from "../file-types.js";
import { bashErrors } from "./bash-errors.js";
import { jsonErrors, yamlErrors } from "./data-errors.js";
import { syntaxErrors } from "./errors.js";

export async function checkSyntax(request: CheckRequest) {
  const report = new ReportBuilder(request);
  report.checkers.add("syntax");
  for (const edit of request.edits) {
    const after = await errorsIn(edit.after, edit);
    if (after.length > 0) report.compareSyntax(edit, await errorsIn(edit.before, edit), after);
  }
  return report.build("syntax");
}

async function errorsIn(text: string | undefined, { path, before }: FileChange) {
  if (text === undefined) return [];
  const [source, format, language] = [{ path, text }, dataFormatOf(path), languageOf(path)];
  if (format) return format === "yaml" ? yamlErrors(source) : jsonErrors(format, source, before);
  const errors = language ? await syntaxErrors(language, source) : [];
  // The grammar refuses many sound scripts, so Bash has the last word.
  return (language === "bash" && errors.length > 0 && (await bashErrors(source))) || errors;
}
