// Makes 50 seeded edits in each project, and compares each reply with the difference between full runs of the
// project's own checker before and after it. Edits pile up, so that later ones meet old errors. It takes some minutes:
// AGREEMENT_PROJECTS=vue,monorepo chooses projects, and AGREEMENT_EDITS the number of edits.
import { createRegistry } from "devtools-kit";
import { agreementRow } from "../check/agreement-row.mjs";
import { seededEdits } from "../check/edits.mjs";
import { PROJECTS } from "../check/projects.mjs";
import { newErrors, plain } from "../check/tsc.mjs";

const EDITS = Number(process.env.AGREEMENT_EDITS ?? 50);

const summary = (errors) => String(errors.map(({ path, code }) => `${path} ${code}`).sort());

async function measure(name) {
  const { title, checker, root, folders, kinds, check } = PROJECTS[name]();
  const nextEdit = seededEdits(root, folders, kinds);
  const registry = createRegistry({ roots: [root], mode: "full", check_timeout: 600_000 });
  const totals = { edits: 0, breaking: 0, identical: 0, falsePasses: 0, falseAlarms: 0, incomplete: 0 };
  let before = check();
  for (let round = 0; totals.edits < EDITS; round++) {
    const kind = Object.keys(kinds)[round % Object.keys(kinds).length];
    const [tool, args] = nextEdit(kind) ?? [];
    if (!tool) continue;
    const { data, text } = await registry.call(tool, args);
    if (!data?.diagnostics) throw new Error(text);
    const ours = data.diagnostics.map(plain);
    const after = check();
    const expected = newErrors(before, after);
    const isOnRightLine = (error) =>
      after.some((theirs) => ["path", "line", "code"].every((key) => error[key] === theirs[key]));
    const isIdentical = summary(ours) === summary(expected) && ours.every(isOnRightLine);
    console.error(
      `${name}: ${kind}, ${args.path}: ${data.check}, ${expected.length} new${isIdentical ? "" : ", DIFFERS"}`,
    );
    if (!isIdentical) console.error({ ours: newErrors(expected, ours), theirs: newErrors(ours, expected) });
    totals.edits++;
    totals.breaking += Number(expected.length > 0);
    totals.identical += Number(isIdentical);
    totals.falsePasses += Number(data.check === "passed" && expected.length > 0);
    totals.falseAlarms += Number(data.check === "failed" && expected.length === 0);
    totals.incomplete += Number(data.check === "incomplete");
    before = after;
  }
  await registry.close();
  return agreementRow(title, checker, totals);
}

export default async function () {
  const rows = [];
  for (const name of process.env.AGREEMENT_PROJECTS?.split(",") ?? Object.keys(PROJECTS))
    rows.push(await measure(name));
  return rows;
}
