// Python, Go and Rust: how far the check and rename agree with each language's own tools, and how fast the check is.
// It needs ty, gopls and rust-analyzer on the PATH, and takes most of an hour. BENCH_LANGUAGES picks parts, such as
// "go edits"; "python renames serena" adds Serena.
import { tryEdits } from "../languages/edits.mjs";
import { PROJECTS } from "../languages/projects.mjs";
import { chooseSymbols, ours, tryRenames } from "../languages/renames.mjs";
import { serena } from "../languages/serena.mjs";

const EDITS_PER_PROJECT = 25;
const RENAMES = 20;
const CHECKERS = { python: "mypy, warm", go: "go vet", rust: "cargo check" };

const picked = (process.env.BENCH_LANGUAGES ?? "").split(/[ ,]+/);
const among = (names) =>
  names.some((name) => picked.includes(name)) ? names.filter((name) => picked.includes(name)) : names;

async function editRows(language, projects) {
  const results = [];
  for (const project of projects) results.push(await tryEdits(project, EDITS_PER_PROJECT));
  const sum = (key) => results.reduce((total, result) => total + result[key], 0);
  const [{ ms, checkerMs }] = results;
  const job = `${language}: ${EDITS_PER_PROJECT * projects.length} edits, ${sum("broken")} of them breaking`;
  const isRust = language === "rust";
  return [
    { job: `${job}: false passes`, unit: "", ours: sum("falsePasses"), target: "0", met: sum("falsePasses") === 0 },
    {
      job: `${language}: false alarms`,
      unit: "",
      ours: sum("falseAlarms"),
      target: "≤ 1",
      met: sum("falseAlarms") <= 1,
    },
    { job: `${language}: incomplete`, unit: "", ours: sum("incomplete") },
    {
      job: `${projects[0].name}: warm edit, with its broken callers`,
      unit: "ms",
      ours: ms,
      peers: { [CHECKERS[language]]: checkerMs },
      target: isRust ? "≤ + 300 ms" : "≤ 0.5×",
      met: ms <= (isRust ? checkerMs + 300 : checkerMs / 2),
    },
  ];
}

async function renameRows(language, [project]) {
  const symbols = await chooseSymbols(project, RENAMES);
  const score = await tryRenames(project, symbols, ours);
  const theirs = language === "python" && picked.includes("serena") && (await tryRenames(project, symbols, serena));
  const row = (key, what) => ({
    job: `${project.name}: of ${RENAMES} renames, ${what}`,
    unit: "",
    ours: score[key],
    ...(theirs && { peers: { Serena: theirs[key] } }),
  });
  return [
    row("passed", "its tests pass"),
    row("refused", "refused"),
    row("listed", "they pass once the leftovers are renamed"),
    { ...row("broken", "silently broken"), target: "0", met: score.broken === 0 },
  ];
}

export default async function () {
  const rows = [];
  for (const language of among(Object.keys(PROJECTS))) {
    for (const part of among(["edits", "renames"]))
      rows.push(...(await (part === "edits" ? editRows : renameRows)(language, PROJECTS[language])));
  }
  return rows;
}
