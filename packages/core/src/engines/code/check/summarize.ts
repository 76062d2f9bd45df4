import type { ToolContext } from "../../../contract/tool.js";
import { count } from "../../../contract/wording.js";
import { withSlashes } from "../../../host/paths.js";
import { dataFormatOf } from "../languages/file-types.js";
import type { FilesReport } from "./run-check.js";
import { sessionVerdicts } from "./session-verdicts.js";
import type { CheckData } from "./verdict.js";
import { withhold } from "./withhold.js";

const MAX_DIAGNOSTICS = 1000;
const MAX_NAMED = 3;

/** Makes one verdict of the backends' reports. */
export async function summarize(
  reports: FilesReport[],
  context: ToolContext,
  state?: "unfinished",
): Promise<CheckData> {
  if (reports.length === 0) return { check: "skipped", diagnostics: [] };
  const all = <Key extends "checkers" | "gaps" | "quotable">(key: Key) => [...new Set(reports.flatMap((r) => r[key]))];
  const found = reports.flatMap(({ diagnostics }) => diagnostics);
  const gaps = all("gaps");
  if (found.length > MAX_DIAGNOSTICS) gaps.push(`only the first of ${count(found.length, "new error")} are listed.`);
  const shown = await withhold(found.slice(0, MAX_DIAGNOSTICS), all("quotable"), (file) => context.mayRead(file));
  const older = reports.reduce((sum, report) => sum + report.older, 0);
  const checkers = all("checkers");
  const prefix = `${withSlashes(context.cwd)}/`;
  const check = found.length > 0 ? "failed" : gaps.length > 0 || state ? "incomplete" : "passed";
  // JSON and YAML have no types to leave unchecked.
  const shallow = reports.filter(({ level, files }) => level === "syntax" && !files.every(dataFormatOf));
  const hasTypes = reports.some(({ level }) => level === "types");
  const note = check === "passed" ? typesNote(shallow, hasTypes, context) : gaps.slice(0, MAX_NAMED).join(" ");
  return {
    check,
    diagnostics: shown.map((each) => ({
      ...each,
      path: context.display(each.path),
      message: each.message.replaceAll(prefix, ""),
    })),
    check_level: hasTypes && shallow.length === 0 ? "types" : "syntax",
    ...(checkers.length > 0 && { checker: checkers.join("; ") }),
    ...(note && { check_note: note }),
    ...(older > 0 && { older_errors: older }),
  };
}

/** Says that only syntax was checked: for which files, if others got more, and once a session how to get more. */
function typesNote(shallow: FilesReport[], othersHaveTypes: boolean, context: ToolContext): string {
  if (shallow.length === 0) return "";
  const files = shallow.flatMap((report) => report.files).filter((file) => !dataFormatOf(file));
  const rest = files.length > MAX_NAMED ? ` and ${files.length - MAX_NAMED} more` : "";
  const where = othersHaveTypes ? ` for ${files.slice(0, MAX_NAMED).map(context.display).join(", ")}${rest}` : "";
  const { advised } = context.use(sessionVerdicts);
  const isChosen = context.settings.check === "syntax";
  const offered = isChosen ? ["the setting check is syntax, not types"] : shallow.flatMap(({ advice }) => advice ?? []);
  const fresh = [...new Set(offered)].filter((advice) => !advised.has(advice));
  for (const advice of fresh) advised.add(advice);
  return `Types and callers were not checked${where}${fresh.length > 0 ? `: ${fresh.join("; ")}` : ""}.`;
}
