// Seeded edits of the kinds that models make, right and wrong.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** Each is a place to find and what to put there. */
export const SCRIPT_EDITS = {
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

export const COMPONENT_EDITS = {
  "misspell a name in a template": [/(?<=\{\{ |v-if="|@click=")[a-z]\w+/g, (name) => `${name}x`],
  "require a prop": [/(?<=defineProps<\{\n)/g, () => "  added: number\n"],
  "retype a prop": [/(?<=defineProps<\{[^}]*: )(string|boolean)\b/g, () => "number"],
  "drop an attribute": [/ :[\w-]+="[^"]*"/g, () => ""],
  "rename a variable": [/(?<=^const )\w+/gm, (name) => `${name}Renamed`],
  "change a style": [/(?<=^ {2}display: )\w+/gm, () => "grid"],
};

/** Gives a function that makes the next call of a kind, on the sources in these folders. */
export function seededEdits(root, folders, kinds, seed = 1) {
  let state = seed;
  function pick(items) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  }
  return (kind) => {
    const [place, replace] = kinds[kind];
    const files = folders.flatMap((folder) =>
      readdirSync(path.join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`),
    );
    const places = files
      .filter((file) => /\.(ts|vue)$/.test(file))
      .sort()
      .flatMap((file) => {
        const text = readFileSync(path.join(root, file), "utf8");
        return [...text.matchAll(place)].map((match) => ({ file, text, match }));
      });
    if (places.length === 0) return undefined;
    const { file, text, match } = pick(places);
    if (!replace) return ["file_delete", { path: file }];
    const content = text.slice(0, match.index) + replace(match[0]) + text.slice(match.index + match[0].length);
    return ["file_write", { path: file, content }];
  };
}
