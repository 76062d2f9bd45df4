// Python, Go and Rust: how far the check agrees with each language's own checker, and how fast it is.
// It needs ty, gopls and rust-analyzer on the PATH. BENCH_LANGUAGES=go,rust chooses languages.
import { agreementRow } from "../check/agreement-row.mjs";
import { tryEdits } from "../languages/edits.mjs";
import { CHOSEN_LANGUAGES, PROJECTS } from "../languages/projects.mjs";

const EDITS_PER_PROJECT = 25;
const TIMED_EDITS = 30;
const NEW_PARAMETER = /^add (a parameter|one to a method)/;
const CHECKERS = { python: "mypy", go: "go vet", rust: "cargo check" };

function speedRow(language, { ms, checkerMs }) {
  const isRust = language === "rust";
  return {
    job: `${PROJECTS[language][0].name}: warm edit, with its broken callers`,
    unit: "ms",
    ours: ms,
    peers: { [`${CHECKERS[language]}, warm`]: checkerMs },
    target: isRust ? "≤ + 300 ms" : "≤ 0.5×",
    met: ms <= (isRust ? checkerMs + 300 : checkerMs / 2),
  };
}

export default async function () {
  const [agreement, speed] = [[], []];
  for (const language of CHOSEN_LANGUAGES) {
    const projects = PROJECTS[language];
    const results = [];
    for (const project of projects) results.push(await tryEdits(project, EDITS_PER_PROJECT));
    const sum = (key) => results.reduce((total, result) => total + result[key], 0);
    agreement.push(
      agreementRow(projects.map(({ name }) => name).join(", "), CHECKERS[language], {
        edits: EDITS_PER_PROJECT * projects.length,
        breaking: sum("broken"),
        falsePasses: sum("falsePasses"),
        falseAlarms: sum("falseAlarms"),
        incomplete: sum("incomplete"),
      }),
    );
    speed.push(speedRow(language, await tryEdits(projects[0], TIMED_EDITS, NEW_PARAMETER)));
  }
  return { "languages-agreement": agreement, languages: speed };
}
