import { ToolError } from "@devtools-kit/core";
import { done, type Finding, failure, loadDoctor, VERSION } from "@devtools-kit/core/doors";
import { columns, printLine, printResult } from "../terminal/print.js";
import { type Colors, colorsFor, NO_COLORS } from "../terminal/style.js";
import type { Invocation } from "./command.js";

const READY = "Ready. What is missing matters only to the tools that use it.";
const FIX = "Mend what is marked BROKEN.";

export async function run({ registry: { settings, roots }, flags }: Invocation): Promise<number> {
  const findings = await (await loadDoctor()).examine(settings, roots);
  const broken = findings.filter(({ ok, required }) => required && !ok).map(({ name }) => name);
  const colors = flags.json ? NO_COLORS : colorsFor(process.stdout);
  const report = [
    `devtools-kit ${VERSION}, Node ${process.versions.node}, settings from ${settings.config}`,
    columns(findings.map((finding) => rowOf(finding, colors))),
  ].join("\n");

  if (!flags.json) {
    printLine(`${report}\n${broken.length > 0 ? FIX : READY}`);
    return broken.length > 0 ? 1 : 0;
  }
  if (broken.length === 0) return printResult(done({ findings }, `${report}\n${READY}`), true);
  const extras = { data: { findings }, detail: report };
  return printResult(failure(new ToolError("unavailable", `Broken: ${broken.join(", ")}.`, FIX, extras)), true);
}

function rowOf({ name, ok, required, detail, remedy = "" }: Finding, colors: Colors): [string, string] {
  if (ok) return [`${colors.green("ok     ")}  ${name}`, detail];
  const mark = required ? colors.red("BROKEN ") : colors.yellow("missing");
  return [`${mark}  ${name}`, detail === "not found" ? remedy : `${detail} ${remedy}`];
}
