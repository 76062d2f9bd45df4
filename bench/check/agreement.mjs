// `node bench/check/agreement.mjs [project…]`: makes 25 seeded edits in each of two projects, and compares each reply's
// `diagnostics` with the difference between full tsc runs before and after it. Edits pile up, so that later ones meet
// old errors. It takes some minutes.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createRegistry } from "devtools-kit";
import { cleanUp, copyOf, unpacked } from "../lib/material.mjs";
import { newErrors, plain, tsc } from "./tsc.mjs";

const EDITS_PER_PROJECT = 25;

/** Each is a place to find and what to put there. */
const EDITS = {
  "add a parameter": [/(?<=^export function \w+(<.*>)?\()/gm, () => "added: symbol, "],
  "rename an export": [/(?<=^export (function|class|const|interface|type) )\w+/gm, (name) => `${name}Renamed`],
  "retype a value": [/(?<=\w: )(number|boolean)\b/g, () => "string"],
  "require an option": [/(?<=^ +\w+)\?(?=: )/gm, () => ""],
  "drop an import": [/^import .* from .*\n/gm, () => ""],
  "rename a method": [/(?<=^ {2})(?!constructor|if|for|while|switch)\w+(?=\(.*\{$)/gm, (name) => `${name}Renamed`],
  "change a result": [/(?<=^ +return )\w+(?=;?$)/gm, (name) => `[${name}]`],
  "move every line": [/^/g, () => "// One.\n// Two.\n"],
  "delete the file": [/^/g],
};

const SEED = 1;
let state;
function pick(items) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return items[Math.floor((state / 2 ** 32) * items.length)];
}

function nextEdit(root, kind) {
  const [place, replace] = EDITS[kind];
  const files = readdirSync(path.join(root, "src"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  const places = files.sort().flatMap((name) => {
    const text = readFileSync(path.join(root, "src", name), "utf8");
    return [...text.matchAll(place)].map((match) => ({ file: `src/${name}`, text, match }));
  });
  const { file, text, match } = pick(places);
  if (!replace) return ["file_delete", { path: file }];
  const content = text.slice(0, match.index) + replace(match[0]) + text.slice(match.index + match[0].length);
  return ["file_write", { path: file, content }];
}

function queryCore() {
  const root = copyOf(unpacked("@tanstack/query-core@5.62.0"));
  rmSync(path.join(root, "src/__tests__"), { recursive: true, force: true });
  const compilerOptions = { strict: true, noUnusedLocals: true, target: "es2022", module: "preserve", types: [] };
  writeFileSync(path.join(root, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["src"] }));
  return root;
}

const summary = (errors) => errors.map(({ path, code }) => `${path} ${code}`).sort();
const totals = { edits: 0, agreed: 0, breaking: 0, errors: 0 };

const PROJECTS = { rxjs: () => copyOf(unpacked("rxjs@7.8.1")), "query-core": queryCore };

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PROJECTS)) {
  const root = PROJECTS[name]();
  state = SEED;
  const registry = createRegistry({ roots: [root], mode: "full", check_timeout: 120_000 });
  let before = tsc(root, "--skipLibCheck");
  for (let index = 0; index < EDITS_PER_PROJECT; index++) {
    const kind = Object.keys(EDITS)[index % Object.keys(EDITS).length];
    const [tool, args] = nextEdit(root, kind);
    const { data, text } = await registry.call(tool, args);
    if (!data?.diagnostics) throw new Error(text);
    const diagnostics = data.diagnostics.map(plain);
    const after = tsc(root, "--skipLibCheck");
    const expected = newErrors(before, after);
    const isOnRightLine = (ours) =>
      after.some((theirs) => ["path", "line", "code"].every((key) => ours[key] === theirs[key]));
    const agrees = String(summary(diagnostics)) === String(summary(expected)) && diagnostics.every(isOnRightLine);
    console.log(
      `${agrees ? "agrees " : "DIFFERS"} ${kind}, ${args.path}: ${expected.length} new, ${after.length} in all`,
    );
    if (!agrees) console.log({ ours: diagnostics, tsc: expected });
    totals.edits++;
    totals.agreed += Number(agrees);
    totals.breaking += Number(expected.length > 0);
    totals.errors += expected.length;
    before = after;
  }
  await registry.close();
}
cleanUp();
console.log(`${totals.agreed} of ${totals.edits} agree; ${totals.breaking} edits introduced ${totals.errors} errors.`);
process.exitCode = totals.agreed === totals.edits ? 0 : 1;
