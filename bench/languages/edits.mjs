// Seeded edits. Each reply's verdict is compared with the difference between two runs of the language's own checker.
import { readFileSync } from "node:fs";
import path from "node:path";
import { createRegistry } from "devtools-kit";
import { median } from "../lib/measure.mjs";
import { added, checkout, picker, sourcesOf } from "./projects.mjs";

const renamed = (name) => `${name}_x`;

/** Each is a place to find and what to put there. */
const EDITS = {
  ".py": {
    "add a parameter": [/(?<=^def \w+\()(?=\w)/gm, () => "added: bytes, "],
    "add one to a method": [/(?<=^ {4}def [a-z]\w+\(self), /gm, () => ", added: bytes, "],
    "rename a definition": [/(?<=^(def|class) )\w+/gm, renamed],
    "rename a method": [/(?<=^ {4}def )[a-z]\w+/gm, renamed],
    "use an undefined name": [/(?<=^ +return )[a-z_]+$/gm, renamed],
    "drop an import": [/^(from \S+ )?import [\w ]+\n/gm, () => ""],
    "retype a result": [/(?<=\) -> )(str|bool|int|bytes)(?=:$)/gm, () => "list[float]"],
    "move every line": [/^/g, () => "# One.\n# Two.\n"],
    "add a function": [/$/g, () => "\n\ndef added(count: int) -> int:\n    return count + 1\n"],
    "delete the file": [/^/g],
  },
  ".go": {
    "add a parameter": [/(?<=^func \w+\()(?=\w)/gm, () => "added complex64, "],
    "add one to a method": [/(?<=^func \(.*?\) \w+\()(?=\w)/gm, () => "added complex64, "],
    "rename a definition": [/(?<=^(func|type) )\w+/gm, renamed],
    "rename a method": [/(?<=^func \([^)]*\) )\w+/gm, renamed],
    "use an undefined name": [/(?<=^\t+return )[a-z]+$/gm, renamed],
    "drop an import": [/^\t"[\w/]+"\n/gm, () => ""],
    "retype a value": [/(?<=^\t\w+ +)(string|bool|int)$/gm, () => "[]float32"],
    "move every line": [/(?<=^package \w+\n)/gm, () => "\n// One.\n// Two.\n"],
    "add a function": [/$/g, () => "\nfunc Added(count int) int { return count + 1 }\n"],
    "delete the file": [/^/g],
  },
  ".rs": {
    "add a parameter": [/(?<=^ *(pub\S* )?fn \w+\()(?=\w+:)/gm, () => "added: [u8; 3], "],
    "use a moved value": [/(?<=^ *(pub\S* )?fn .*\{\n)/gm, () => "let s = String::new(); drop(s); drop(s);\n"],
    "rename a definition": [/(?<=^(pub\S* )?(fn|struct|enum) )\w+/gm, renamed],
    "rename a method": [/(?<=^ +(pub\S* )?fn )\w+/gm, renamed],
    "drop a mut": [/(?<=^ +let )mut /gm, () => ""],
    "drop an import": [/^use .*;\n/gm, () => ""],
    "retype a result": [/(?<=\) -> )(bool|usize|f64)(?= \{$)/gm, () => "char"],
    "move every line": [/^/g, () => "// One.\n// Two.\n"],
    "add a function": [/$/g, () => "\n#[allow(dead_code)]\nfn added(count: u8) -> u8 { count / 2 }\n"],
    "delete the file": [/^/g],
  },
};

function nextEdit(project, root, kind, pick) {
  const [place, replace] = EDITS[project.extension][kind];
  const places = sourcesOf(project, root).flatMap((file) => {
    const text = readFileSync(path.join(root, file), "utf8");
    return [...text.matchAll(place)].map((match) => ({ file, text, match }));
  });
  const { file, text, match } = pick(places);
  if (!replace) return ["file_delete", { path: file }];
  const content = text.slice(0, match.index) + replace(match[0]) + text.slice(match.index + match[0].length);
  return ["file_write", { path: file, content }];
}

async function timed(work) {
  const started = performance.now();
  const value = await work();
  return { ms: performance.now() - started, value };
}

/** Each edit is undone before the next. The times are of those that broke something. */
export async function tryEdits(project, count, wanted = /./) {
  const { root, cache } = checkout(project);
  const registry = createRegistry({ roots: [root], mode: "full", check_timeout: 900_000 });
  const pick = picker(1);
  const kinds = Object.keys(EDITS[project.extension]).filter((kind) => wanted.test(kind));
  const old = project.errors(root, cache);
  const tally = { agreed: 0, broken: 0, falsePasses: 0, falseAlarms: 0, incomplete: 0 };
  const times = { ours: [], theirs: [] };
  for (let round = 0; round < count; round++) {
    const kind = kinds[round % kinds.length];
    const [tool, args] = nextEdit(project, root, kind, pick);
    const ours = await timed(() => registry.call(tool, args));
    const theirs = await timed(() => added(old, project.errors(root, cache)));
    const { check, check_level, check_note, diagnostics } = ours.value.data ?? {};
    if (!ours.value.success || (check !== "incomplete" && check_level !== "types")) throw new Error(ours.value.text);
    const isBroken = theirs.value.length > 0;
    const wrong = isBroken ? "falsePasses" : "falseAlarms";
    const outcome = check === "incomplete" ? check : (check === "failed") === isBroken ? "agreed" : wrong;
    tally[outcome]++;
    tally.broken += isBroken;
    if (outcome !== "agreed") {
      const [first] = diagnostics;
      const why = [check_note, theirs.value[0], first && `${first.path}:${first.line} ${first.message}`].filter(
        Boolean,
      );
      console.error(`  ${project.name} ${round}, ${kind} in ${args.path}: ${outcome}: ${why.join(" | ")}`);
    } else if (round > 0 && isBroken) {
      times.ours.push(ours.ms);
      times.theirs.push(theirs.ms);
    }
    await registry.call("undo", {});
  }
  await registry.close();
  return { ...tally, ms: median(times.ours), checkerMs: median(times.theirs) };
}
