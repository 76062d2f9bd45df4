// The four jobs. `find` is the function that the failing test leads to, which both sides look up.
// `shell` has the baseline's commands: the quietest flags that still say why a test failed, and a sed that is right.
// For a name that nothing else has, it only counts the uses.
// `report` is the runner by itself, with patterns for the tests that passed and failed: a number, or one match a test.
import { click, cobra, semver, zod } from "../lib/projects.mjs";

export const JOBS = [
  {
    title: "Python (click)",
    project: click,
    bug: { path: "src/click/types.py", right: "return bound + dir", wrong: "return bound - dir" },
    find: { symbol: "IntRange._clamp", pattern: "def _clamp", path: "src", context: 7 },
    rename: { path: "src/click/types.py", symbol: "ParamType.get_metavar", from: "get_metavar", to: "metavar_for" },
    report: { command: ".venv/bin/pytest -q | tail -n 1", passed: /(\d+) passed/g, failed: /(\d+) failed/g },
    format: ".venv/bin/ruff format -q --line-length 40 .",
    shell: {
      test: ".venv/bin/pytest -q --tb=short --no-header | tail -n 25",
      retest: ".venv/bin/pytest -q --lf | tail -n 1",
      check: "set -o pipefail; .venv/bin/pytest -q | tail -n 1",
      uses: "rg -nw get_metavar -t py",
      rename: String.raw`rg -lw get_metavar -t py | xargs sed -i 's/\bget_metavar\b/metavar_for/g'`,
    },
  },
  {
    title: "Go (cobra)",
    project: cobra,
    bug: { path: "command.go", right: "if len(args) <= 1 {", wrong: "if len(args) <= 2 {" },
    find: { symbol: "stripFlags", pattern: "func stripFlags", path: "command.go", context: 30 },
    rename: { path: "command.go", symbol: "Command.HasParent", from: "HasParent", to: "IsChild" },
    report: { command: "go test -v ./...", passed: /--- PASS: /g, failed: /--- FAIL: /g },
    format: "gofmt -w -r 'a == b -> b == a' .",
    shell: {
      test: "go test ./... 2>&1 | grep -A2 -e '--- FAIL' | head -n 25",
      retest: "go test . | tail -n 1",
      check: "set -o pipefail; go test ./... | tail -n 2",
      uses: "rg -cw HasParent -t go",
      rename: String.raw`rg -lw HasParent -t go | xargs sed -i 's/\bHasParent\b/IsChild/g'`,
    },
  },
  {
    title: "Rust (semver)",
    project: semver,
    bug: {
      path: "src/eval.rs",
      right: "    ver.pre >= cmp.pre\n}\n\nfn matches_caret",
      wrong: "    ver.pre > cmp.pre\n}\n\nfn matches_caret",
    },
    find: { symbol: "matches_tilde", pattern: "fn matches_tilde", path: "src", context: 20 },
    rename: { path: "src/identifier.rs", symbol: "Identifier.as_str", from: "as_str", to: "as_text" },
    report: { command: "cargo test --no-fail-fast", passed: /(\d+) passed;/g, failed: /(\d+) failed;/g },
    format: "cargo fmt -- --config max_width=40",
    shell: {
      test: "cargo test -q 2>&1 | grep -A2 -e panicked -e '^error' | head -n 25",
      retest: "cargo test -q --test test_version_req 2>&1 | tail -n 2",
      check: "cargo test -q >/dev/null 2>&1 && echo ok",
      uses: "rg -nw as_str -t rust",
      rename: String.raw`sed -i '/identifier\.as_str\|hash(/s/as_str/as_text/' src/lib.rs src/impls.rs && sed -i 's/fn as_str/fn as_text/' src/identifier.rs`,
    },
  },
  {
    title: "TypeScript (zod)",
    project: zod,
    bug: {
      path: "src/types.ts",
      right: "return (valInt % stepInt) / 10 ** decCount;",
      wrong: "return (stepInt % valInt) / 10 ** decCount;",
    },
    find: { symbol: "floatSafeRemainder", pattern: "function floatSafeRemainder", path: "src", context: 8 },
    rename: { path: "src/types.ts", symbol: "ZodType._getOrReturnCtx", from: "_getOrReturnCtx", to: "_contextOf" },
    report: { command: "npx vitest run | grep -a '  Tests '", passed: /(\d+) passed/g, failed: /(\d+) failed/g },
    format: "npx prettier --log-level=error --print-width=40 --write src",
    shell: {
      test: "npx vitest run --reporter=dot --silent 2>&1 | grep -A2 -e FAIL -e ' Tests ' | head -n 25",
      retest: "npx vitest run number 2>&1 | grep ' Tests '",
      check: "set -o pipefail; npx vitest run 2>&1 | grep ' Tests '",
      uses: "rg -cw _getOrReturnCtx",
      rename: String.raw`sed -i 's/\b_getOrReturnCtx\b/_contextOf/g' src/types.ts`,
    },
  },
];
