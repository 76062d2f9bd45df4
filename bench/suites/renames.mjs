// Seeded renames in Python, Go and Rust, each followed by the project's own tests. Serena makes the Python ones too.
// It needs ty, gopls and rust-analyzer on the PATH. BENCH_LANGUAGES=go,rust chooses languages.
import { CHOSEN_LANGUAGES, PROJECTS } from "../languages/projects.mjs";
import { chooseSymbols, ours, tryRenames } from "../languages/renames.mjs";
import { serena } from "../languages/serena.mjs";

const RENAMES = 20;

const row = (where, { passed, refused, listed, broken }) => ({
  [`${RENAMES} renames in`]: where,
  "tests pass": passed,
  refused,
  "pass once the listed leftovers are renamed": listed,
  "broken in silence": broken,
});

export default async function () {
  const rows = [];
  for (const language of CHOSEN_LANGUAGES) {
    const [project] = PROJECTS[language];
    const symbols = await chooseSymbols(project, RENAMES);
    const score = await tryRenames(project, symbols, ours);
    rows.push({ ...row(project.name, score), met: score.broken === 0 });
    if (language === "python") rows.push(row(`${project.name}, by Serena`, await tryRenames(project, symbols, serena)));
  }
  return rows;
}
