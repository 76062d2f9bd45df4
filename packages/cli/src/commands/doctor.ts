import { ToolError } from "@devtools-kit/core";
import { done, type Finding, failure, loadDoctor, VERSION } from "@devtools-kit/core/doors";
import { columns, printLine, printResult } from "../terminal/print.js";
import { type Paint, painterFor, unpainted } from "../terminal/style.js";
import type { Invocation } from "./table.js";

const READY = "Ready. What is missing matters only to the tools that use it.";
const MEND = "Mend what is marked BROKEN.";

export async function run({ registry: { settings, roots }, flags }: Invocation): Promise<number> {
  const findings = await (await loadDoctor()).examine(settings, roots);
  const broken = findings.filter(({ ok, required }) => required && !ok).map(({ name }) => name);
  const paint = flags.json ? unpainted : painterFor(process.stdout);
  const report = [
    `devtools-kit ${VERSION}, Node ${process.versions.node}, settings from ${settings.config}`,
    columns(findings.map((finding) => rowOf(finding, paint))),
  ].join("\n");

  if (!flags.json) {
    printLine(`${report}\n${broken.length > 0 ? MEND : READY}`);
    return broken.length > 0 ? 1 : 0;
  }
  if (broken.length === 0) return printResult(done({ findings }, `${report}\n${READY}`), true);
  const extras = { data: { findings }, detail: report };
  return printResult(failure(new ToolError("unavailable", `Broken: ${broken.join(", ")}.`, MEND, extras)), true);
}

function rowOf({ name, ok, required, detail, remedy = "" }: Finding, paint: Paint): [string, string] {
  if (ok) return [`${paint("green", "ok     ")}  ${name}`, detail];
  const mark = required ? paint("red", "BROKEN ") : paint("yellow", "missing");
  return [`${mark}  ${name}`, detail === "not found" ? remedy : `${detail} ${remedy}`];
}
