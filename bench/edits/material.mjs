// Real source files to edit, taken from pinned npm packs. Needs `npm` and `tar` on the PATH.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** [pack, language, the files to take]. Each language is drawn equally often. */
export const PACKS = [
  ["rxjs@7.8.1", "typescript", /^src\/internal\/.*\.ts$/],
  ["node-gyp@10.2.0", "python", /\.py$/],
  ["nan@2.20.0", "c++", /\.h$/],
  ["node-addon-api@8.1.0", "c++", /\.h$/],
  ["jquery@3.7.1", "javascript", /^src\/.*\.js$/],
  ["node-gyp@9.4.1", "yaml/json", /\.yml$/],
  ["rxjs@7.8.1", "yaml/json", /^package\.json$/],
  ["jquery@3.7.1", "yaml/json", /^package\.json$/],
  ["node-gyp@10.2.0", "markdown", /(README|docs\/.*)\.md$/],
  ["nan@2.20.0", "markdown", /^doc\/.*\.md$/],
];

/** Other languages and habits, to check a result on. */
export const OTHER_PACKS = [
  ["flatted@3.4.2", "go", /\.go$/],
  ["flatted@3.4.2", "php", /\.php$/],
  ["tree-sitter-rust@0.23.2", "rust", /\.rs$/],
  ["bootstrap@5.3.3", "css", /^(scss\/.*\.scss|dist\/css\/bootstrap-reboot\.css)$/],
  ["express@4.21.2", "javascript", /^lib\/.*\.js$/],
  ["express@4.21.2", "markdown", /^Readme\.md$/],
  ["preact@10.25.4", "javascript with tabs", /^src\/.*\.js$/],
];

const MIN_LINES = 30;
const MAX_LINES = 400; // longer files are cut into pieces

function unpack(pack, cacheDir) {
  const home = path.resolve(cacheDir, pack.replace("/", "+"));
  if (fs.existsSync(home)) return home;
  fs.mkdirSync(cacheDir, { recursive: true });
  const cwd = fs.mkdtempSync(`${home}.part-`);
  try {
    execFileSync("npm", ["pack", "--loglevel=error", "--ignore-scripts", pack], { cwd, stdio: "pipe" });
    execFileSync("tar", ["-xzf", fs.readdirSync(cwd)[0]], { cwd, stdio: "pipe" });
    if (!fs.existsSync(home)) fs.renameSync(path.join(cwd, "package"), home);
  } finally {
    fs.rmSync(cwd, { recursive: true, force: true });
  }
  return home;
}

/** One level of indentation: a tab, or the commonest step in spaces. */
function indentUnit(lines) {
  const indents = lines.filter((line) => line.trim()).map((line) => line.match(/^[ \t]*/)[0]);
  const starting = (char) => indents.filter((indent) => indent[0] === char).length;
  const steps = (size) => indents.filter((indent, i) => indent.length - indents[i - 1]?.length === size).length;
  if (starting("\t") > starting(" ")) return "\t";
  return steps(4) > steps(2) ? "    " : "  ";
}

/** Resolves to [{origin, name, language, unit, lines}], in a fixed order. Downloads only what `cacheDir` lacks. */
export async function fetchSources(cacheDir, packs = PACKS) {
  const sources = [];
  for (const [pack, language, wanted] of packs) {
    const home = unpack(pack, cacheDir);
    const files = fs.readdirSync(home, { recursive: true }).map((file) => file.split(path.sep).join("/"));
    for (const file of files.filter((each) => wanted.test(each)).sort()) {
      const text = fs.readFileSync(path.join(home, file), "utf8");
      if (/[\r\0\f\ufeff\ufffd]/.test(text)) continue; // the cases add such traits themselves
      const all = text.trimEnd().split("\n");
      for (let from = 0; from + MIN_LINES <= all.length; from += MAX_LINES) {
        const lines = all.slice(from, from + MAX_LINES);
        const origin = `${pack}/${file}:${from + 1}`;
        sources.push({ origin, name: path.posix.basename(file), language, unit: indentUnit(lines), lines });
      }
    }
  }
  return sources;
}
