import { loadDoctor, VERSION } from "@devtools-kit/core/doors";
import { columns, printLine } from "../terminal/print.js";
import { painterFor } from "../terminal/style.js";
import type { Invocation } from "./table.js";

export async function run({ registry, flags }: Invocation): Promise<number> {
  const findings = await (await loadDoctor()).examine(registry.settings, registry.roots);
  const healthy = findings.every(({ ok, required }) => ok || !required);
  if (flags.json) printLine(JSON.stringify({ success: healthy, data: { findings } }));
  else {
    const paint = painterFor(process.stdout);
    const rows = findings.map(({ name, ok, required, detail, remedy }) => {
      const mark = ok ? paint("green", "ok     ") : required ? paint("red", "BROKEN ") : paint("yellow", "missing");
      const why = detail === "not found" ? "" : `${detail} `;
      return [`${mark}  ${name}`, ok ? detail : why + remedy] as const;
    });
    printLine(`devtools-kit ${VERSION}, Node ${process.versions.node}, settings from ${registry.settings.config}`);
    printLine(columns(rows));
    printLine(
      healthy ? "Ready. What is missing matters only to the tools that use it." : "Mend what is marked BROKEN.",
    );
  }
  return healthy ? 0 : 1;
}
