// Seeded renames. Afterwards the project's own tests must pass, unless the reply refused or listed what breaks them.
import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createRegistry } from "devtools-kit";
import { added, checkout, picker, sourcesOf } from "./projects.mjs";

const ALWAYS = {
  click: [
    { path: "src/click/types.py", container: "ParamType", name: "get_metavar" },
    { path: "src/click/utils.py", name: "format_filename" },
  ],
};
const KINDS = [/^function$/, /^method$/, /^(class|struct|interface|enum|trait|type)$/];

export const newNameOf = ({ name }) =>
  /^_*[A-Z]/.test(name) || /[a-z][A-Z]/.test(name) ? `${name}Two` : `${name}_two`;

/** Functions, methods and types in turn. */
export async function chooseSymbols(project, count) {
  const { root } = checkout(project);
  const registry = createRegistry({ roots: [root], language_servers: false, max_output: 0 });
  const all = [];
  for (const file of sourcesOf(project, root))
    all.push(...(await registry.call("code_symbols", { action: "outline", path: file })).data.symbols);
  await registry.close();
  const pick = picker(2);
  const chosen = new Set(ALWAYS[project.name]?.slice(0, count));
  const fitting = (kind) => all.filter((each) => kind.test(each.kind) && !each.name.startsWith("__"));
  while (chosen.size < count) chosen.add(pick(fitting(KINDS[chosen.size % KINDS.length])));
  return [...chosen];
}

/** A renamer answers with its `leftovers`, or its `refusal`. */
export function ours(root) {
  const registry = createRegistry({ roots: [root], mode: "full", check_timeout: 900_000 });
  return {
    async rename(symbol) {
      const { path, name, container, line } = symbol;
      const args = { path, symbol: container ? `${container}.${name}` : name, line, new_name: newNameOf(symbol) };
      const { success, error, data, text } = await registry.call("ast_edit", { action: "rename", ...args });
      if (!success && !["conflict", "unsupported"].includes(error.code)) throw new Error(text);
      return success ? { leftovers: data.leftovers } : { refusal: text.split("\nHint")[0] };
    },
    close: () => registry.close(),
  };
}

export async function tryRenames(project, symbols, start) {
  const { root, cache } = checkout(project);
  const pristine = checkout(project).root;
  const old = project.failures(root, cache).failed;
  const renamer = await start(root);
  const tally = { passed: 0, refused: 0, listed: 0, broken: 0 };
  const newFailures = () => added(old, project.failures(root, cache).failed);
  for (const symbol of symbols) {
    const { leftovers = [], refusal } = await renamer.rename(symbol);
    const failures = refusal ? [] : newFailures();
    let outcome = refusal ? "refused" : failures.length === 0 ? "passed" : "broken";
    if (outcome === "broken" && leftovers.length > 0) {
      mend(root, leftovers, symbol);
      if (newFailures().length === 0) outcome = "listed";
    }
    tally[outcome]++;
    console.error(`  ${project.name}, ${symbol.name}: ${outcome}. ${refusal ?? failures[0] ?? ""}`);
    restore(root, pristine);
  }
  await renamer.close();
  return tally;
}

/** Renames on every listed line, as a caller would. */
function mend(root, leftovers, symbol) {
  for (const { path: file, line } of leftovers) {
    const lines = readFileSync(path.join(root, file), "utf8").split("\n");
    lines[line - 1] = lines[line - 1].replace(new RegExp(`\\b${symbol.name}\\b`, "g"), newNameOf(symbol));
    writeFileSync(path.join(root, file), lines.join("\n"));
  }
}

/** Only what differs is written, so that builds stay incremental. */
function restore(root, pristine) {
  const differs = (from, to) => statSync(from).isDirectory() || !readFileSync(from).equals(readFileSync(to));
  cpSync(pristine, root, { recursive: true, filter: differs });
}
