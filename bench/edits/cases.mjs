// file_edit cases. A case starts from a true edit, which alone decides the expected bytes; the slip comes after.
//
// A draft holds one row per line: `was` and `now` are the file's text before and after the true edit, `old` and
// `new` are what the model sends, and null means "no such line". A span is the run of rows that one edit quotes.
import { createHash } from "node:crypto";

// ---- Drawing cases

const UNFIT = Symbol("this draw does not suit the kind");

/** Abandons the present draw unless `value` is truthy. */
export function need(value) {
  if (!value) throw UNFIT;
  return value;
}

function random(seed) {
  let state = createHash("sha256").update(seed).digest().readUInt32LE(0) || 1;
  const int = (low, high) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return low + ((state >>> 0) % (high - low + 1));
  };
  return { int, pick: (list) => list[int(0, need(list.length) - 1)] };
}

export const row = (was, now = was) => ({ was, now, old: was, new: now, eol: "\n" });

/** Draws `perKind` cases of each kind. A kind is a function from a fresh draft to {tool, args, before, after}. */
export function generate(kinds, { sources, seed = 1, perKind = 30 }) {
  const languages = [...new Set(sources.map((source) => source.language))];
  const pools = languages.map((language) => sources.filter((source) => source.language === language));
  const draw = (kind, n) => {
    const id = `${kind}-${n + 1}`;
    const rng = random(`${seed}/${id}`);
    const variant = (...choices) => choices[n % choices.length];
    const another = () => {
      const source = rng.pick(rng.pick(pools));
      const rows = source.lines.map((line) => row(line));
      const file = {
        path: `${id}/${source.name}`,
        rows,
        bom: "",
        finalNewline: true,
        encode: (text) => Buffer.from(text),
      };
      return { ...file, source, rng, variant, another, newline: "\n", endsInNewline: rng.int(0, 3) === 0 };
    };
    for (let tries = 0; tries < 50_000; tries++) {
      try {
        const d = another();
        return { id, kind, origin: d.source.origin, ...kinds[kind](d) };
      } catch (error) {
        if (error !== UNFIT) throw error;
      }
    }
    throw new Error(`the sources hold no fair case for ${id}`);
  };
  return Object.keys(kinds).flatMap((kind) => Array.from({ length: perKind }, (_, n) => draw(kind, n)));
}

// ---- The true edit

const WORD = /\b[A-Za-z_]\w{3,}\b/g;
const FRESH = ["pending", "limit", "handler", "cursor", "fallback", "budget", "snapshot", "owner"];

export const indentOf = (text) => text.match(/^[ \t]*/)[0];
export const kept = (r) => r.was !== null && r.was === r.now;
export const side = (rows, key) => rows.map((r) => r[key]).filter((text) => text !== null);
export const lineOf = (d, span, key = "was") => side(d.rows.slice(0, d.rows.indexOf(span[0])), key).length + 1;
/** Rewrites a row as the model sends it. */
export function say(r, rewrite) {
  for (const key of ["old", "new"]) r[key] &&= rewrite(r[key]);
}
/** Rewrites a row as the file has it. */
export function store(r, rewrite) {
  for (const key of ["was", "now"]) r[key] &&= rewrite(r[key]);
}

export function swapWord(d, text, swap = () => d.rng.pick(FRESH)) {
  const { 0: word, index } = d.rng.pick([...text.matchAll(WORD)]);
  const swapped = text.slice(0, index) + swap(word) + text.slice(index + word.length);
  need(swapped !== text);
  return swapped;
}

/** A line in the file's own language, free of the quotes and dashes whose style a tool would have to guess. */
export function freshLine(d) {
  return swapWord(
    d,
    d.rng.pick(d.source.lines.filter((line) => /^\s*\w[\w .,:;=()[\]<>*&+]{8,70}$/.test(line))).trim(),
  );
}

export function insertRow(d, span, i, added) {
  d.rows.splice(d.rows.indexOf(span[i]), 0, added);
  span.splice(i, 0, added);
}

const CHANGES = {
  rename(d, span, i) {
    span[i].now = span[i].new = swapWord(d, span[i].was);
  },
  insert(d, span, i) {
    need(span[i - 1]?.was && indentOf(span[i - 1].was) === indentOf(span[i].was));
    insertRow(d, span, i, row(null, indentOf(span[i].was) + freshLine(d)));
  },
  remove(_d, span, i) {
    need(span[i - 1]?.was && span[i + 1]?.was);
    span[i].now = span[i].new = null;
  },
};

/** Picks a span and makes the true edit in it. `at` is 'start' or 'end'; `context` rows stay as they are at each edge. */
export function edit(d, { size = d.rng.int(3, 8), at, context = 0, plan } = {}) {
  const last = d.rows.length - size;
  const from = { start: 0, end: last }[at] ?? d.rng.int(0, last);
  const span = d.rows.slice(from, from + size);
  need(!d.rows.slice(Math.max(0, from - 1), from + size + 1).some((r) => r.taken));
  need(span[0].was && span.at(-1).was && span.every((r) => /^([\t -~]{0,160}[!-~])?$/.test(r.was)));
  for (const change of plan ??
    d.variant(["rename"], ["insert"], ["remove"], ["rename", "insert"], ["rename", "rename"])) {
    const i = d.rng.int(context, Math.max(context, span.length - 1 - (at === "end" ? 0 : context)));
    need(span[i].was && span.slice(Math.max(0, i - 1), i + 2).every(kept));
    CHANGES[change](d, span, i);
  }
  for (const r of span) r.taken = true;
  return span;
}

// ---- Traits of the file, and slips of the model. Each is (draft, span) => void.

export function addComment(d, text) {
  need(!/\.json$/.test(d.path) && d.rows.every((r) => /^[\t -~]*$/.test(r.was ?? "")));
  const mark = /\.(ts|js|h|go|rs|php|scss)$/.test(d.path) ? "//" : "#";
  const i = d.rng.int(0, d.rows.length - 1);
  need(!d.rows[i].taken);
  d.rows.splice(i, 0, row(d.path.endsWith(".css") ? `/* ${text} */` : `${mark} ${text}`));
}

export const TRAITS = {
  crlf(d) {
    for (const r of d.rows) r.eol = "\r\n";
  },
  "mixed-endings"(d) {
    const [most, some] = d.variant(["\n", "\r\n"], ["\r\n", "\n"]);
    const bothSides = (r) => r.was !== null && r.now !== null;
    d.rows.forEach((r, i) => {
      const free = d.rows.slice(Math.max(0, i - 1), i + 2).every(bothSides);
      r.eol = free && d.rng.int(0, 4) === 0 ? some : most;
    });
    need(d.rows.filter((r) => r.eol === some).length * 3 < d.rows.length);
  },
  bom: (d) => (d.bom = "\ufeff"),
  latin1(d) {
    addComment(d, "© René Müller, São Paulo");
    d.encode = (text) => Buffer.from(text, "latin1");
  },
};

const curl = (text) =>
  text
    .replace(/"([^"]*)"/g, "“$1”")
    .replace(/\B'([^']*)'/g, "‘$1’")
    .replace(/'/g, "’")
    .replace(/(?<=\w) - /g, " – ");
const plainIndents = (d, span) => need(span.every((r) => !indentOf(r.was ?? r.now).replaceAll(d.source.unit[0], "")));
const commonIndent = (span) => Math.min(...span.filter((r) => r.was).map((r) => indentOf(r.was).length));

export const SLIPS = {
  "trailing-whitespace"(d, span) {
    const blanks = d.rng.pick([" ", "  ", "\t"]);
    d.variant(store, say)(d.rng.pick(span.slice(0, -1).filter((r) => kept(r) && r.was)), (text) => text + blanks);
  },
  "indent-dropped"(d, span) {
    plainIndents(d, span);
    const common = need(commonIndent(span));
    for (const r of span)
      say(
        r,
        d.variant(
          (text) => text.slice(common),
          (text) => text.slice(common),
          (text) => text.trimStart(),
        ),
      );
  },
  "indent-shifted"(d, span) {
    const { unit } = d.source;
    const deeper = d.variant(true, false);
    plainIndents(d, span);
    need(deeper || commonIndent(span) > unit.length);
    for (const r of span) say(r, (text) => (deeper ? unit + text : text.slice(unit.length)));
  },
  "indent-first-line"(d, span) {
    need(indentOf(span[0].was) && span[1].was !== null);
    say(
      span[0],
      d.variant(
        (text) => text.trimStart(),
        (text) => d.source.unit + text,
      ),
    );
  },
  "tabs-vs-spaces"(d, span) {
    const { unit } = d.source;
    need(d.variant(true, false) === (unit === "\t"));
    const other = unit === "\t" ? d.rng.pick(["  ", "    "]) : "\t";
    need(span.every((r) => !indentOf(r.was ?? r.now).replaceAll(unit, "")));
    for (const r of span) say(r, (text) => indentOf(text).replaceAll(unit, other) + text.trimStart());
  },
  "inner-whitespace"(d, span) {
    const [from, to] = d.variant([/(?<=\S) (?=\S)/, "  "], [/(?<=\S), (?=\S)/, ","], [/(?<=\S) {2,}(?=\S)/, " "]);
    say(d.rng.pick(span.filter((r) => r.was && from.test(r.was) && !/['"`]/.test(r.was))), (text) =>
      text.replace(from, to),
    );
  },
  typographic(d, span) {
    const inFile = d.variant(false, true); // a file has such characters only in its prose
    const prose = (r) => d.source.language === "markdown" || /^\s*(\/\/|#|\*) /.test(r.was);
    const rows = span.filter((r) => r.was && curl(r.was) !== r.was && (!inFile || prose(r)));
    need(rows.length);
    for (const r of rows) (inFile ? store : say)(r, curl);
  },
  "letter-case"(d, span) {
    const r = d.rng.pick(span.filter((each) => kept(each) && each.old));
    const flip = (word) => (word === word.toLowerCase() ? word[0].toUpperCase() + word.slice(1) : word.toLowerCase());
    r.old = r.new = swapWord(d, r.old, flip);
  },
  "blank-line"(d, span) {
    const lost = d.variant(true, false);
    const quiet = (i) => i > 0 && span.slice(i - 1, i + 2).every(kept) && span[i - 1].was;
    const i = d.rng.pick(
      [...span.keys()].filter((at) => quiet(at) && (lost ? !span[at].was && span[at + 1].was : span[at].was)),
    );
    if (lost) span[i].old = span[i].new = null;
    else span.splice(i, 0, { ...row(null), old: "", new: "" });
  },
  "over-escaped"(d, span) {
    need(!side(span, "was").join("").includes("\\"));
    const [newlines, quotes] = d.variant([true, false], [false, true], [true, true]);
    if (newlines) d.newline = "\\n";
    if (!quotes) return;
    need(side(span, "old").join("").includes('"'));
    for (const r of span) say(r, (text) => text.replaceAll('"', '\\"'));
  },
  "line-numbers"(d, span) {
    const [gap, ...keys] = d.variant([" │ ", "old"], ["\t", "old"], [" │ ", "old", "new"], ["\t", "old", "new"]);
    const width = d.rng.pick([0, 4]);
    for (const key of keys) {
      let number = lineOf(d, span);
      for (const r of span) if (r[key] !== null) r[key] = String(number++).padStart(width) + gap + r[key];
    }
  },
};

// ---- Fairness: judged on the finished strings, by a rule that knows nothing of how they were made

/** A text without everything that a slip can touch. Texts with different skeletons really differ. */
export const skeleton = (text) =>
  text
    .replaceAll("\\n", "\n")
    .replace(/^ *\d+( │ |\t)/gm, "")
    .replace(/[\s\\]/g, "")
    .replace(/[‘’“”"`]/g, "'")
    .replace(/[–—]/g, "-")
    .toLowerCase();

export function count(text, part) {
  let found = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) found++;
  return found;
}

export function places(file, quoted) {
  need(skeleton(quoted).length >= 16);
  return count(skeleton(file), skeleton(quoted));
}

/** Each [old, new] has one place and is not made yet, and making them all gives the expected text. */
export function needFair(before, after, pairs) {
  let text = skeleton(before);
  for (const [from, to] of pairs) {
    need(places(before, from) === 1 && count(text, skeleton(from)) === 1 && places(before, to) === 0);
    text = text.replace(skeleton(from), () => skeleton(to));
  }
  need(text === skeleton(after));
}

/** No touched line has a look-alike in the span, so the old and new lines can be paired in only one way. */
export function needOnePairing(span) {
  const shapes = (r) => [r.was, r.now].filter(Boolean).map(skeleton);
  for (const r of span.filter((each) => each.was !== each.now)) {
    need(!span.some((other) => other !== r && shapes(other).some((shape) => shapes(r).includes(shape))));
  }
}

// ---- Finished cases

export function fileText(d, key) {
  const text = d.rows.map((r) => (r[key] === null ? "" : r[key] + r.eol)).join("");
  return d.finalNewline ? text : text.replace(/\r?\n$/, "");
}

export const files = (d, key) => ({ [d.path]: d.encode(d.bom + fileText(d, key)) });
export const quote = (d, span, key) => side(span, key).join(d.newline) + (d.endsInNewline ? d.newline : "");
export const strings = (d, span) => ({ old_string: quote(d, span, "old"), new_string: quote(d, span, "new") });

export function editCase(d, span, after) {
  return { tool: "file_edit", args: { path: d.path, ...strings(d, span) }, before: files(d, "was"), after };
}

export function mustApply(d, span) {
  needOnePairing(span);
  needFair(fileText(d, "was"), fileText(d, "now"), [[quote(d, span, "old"), quote(d, span, "new")]]);
  return editCase(d, span, files(d, "now"));
}

export const needInexact = (d, span) => need(!fileText(d, "was").includes(quote(d, span, "old")));

function mustNotFind(d, span) {
  need(places(fileText(d, "was"), quote(d, span, "old")) === 0);
  return editCase(d, span, null);
}

/** The block is in the file several times, every copy the same to the byte, so no copy is the likelier one. */
function mustNotChoose(d, slip) {
  const span = edit(d, { size: d.rng.int(2, 4), plan: ["rename"] });
  const text = fileText(d, "was");
  const copies = count(`\n${text}`, `\n${side(span, "was").join("\n")}\n`);
  need(copies > 1);
  if (slip) {
    SLIPS[slip](d, span);
    needInexact(d, span);
  }
  need(fileText(d, "was") === text && places(text, quote(d, span, "old")) === copies);
  return editCase(d, span, null);
}

const withTrait = (trait, options) => (d) => {
  const span = edit(d, options?.(d));
  TRAITS[trait](d);
  return mustApply(d, span);
};

const withSlip = (slip) => (d) => {
  const span = edit(d);
  SLIPS[slip](d, span);
  if (slip !== "indent-first-line") needInexact(d, span); // a first line with no indentation still matches as it is
  return mustApply(d, span);
};

const SPECIAL = [
  "text.replace(/(\\w+)/, '$1')",
  "wrap('<$&>')",
  "price('$$5')",
  'split("\\n")',
  "join('C:\\\\new\\table')",
  "tail($', $`)",
];
const NEAR = [
  [/\b\d+\b/, (digits) => Number(digits) + 1],
  [/==/, "!="],
  [/&&/, "||"],
  [/ \+ /, " - "],
  [/ < /, " <= "],
];

export const EDIT_KINDS = {
  exact: (d) => mustApply(d, edit(d, { size: d.rng.int(1, 8) })),
  "special-replacement"(d) {
    const span = edit(d, { plan: ["insert"] });
    const added = span.find((r) => r.was === null);
    added.now = added.new = indentOf(added.now) + d.variant(...SPECIAL);
    return mustApply(d, span);
  },
  crlf: withTrait("crlf"),
  "mixed-endings": withTrait("mixed-endings"),
  bom: withTrait("bom", (d) => ({ at: d.variant("start", null) })),
  "no-final-newline"(d) {
    d.finalNewline = false;
    d.endsInNewline = d.variant(true, false, false);
    return mustApply(d, edit(d, { at: d.variant("end", "end", null) }));
  },
  latin1: withTrait("latin1"),
  ...Object.fromEntries(Object.keys(SLIPS).map((slip) => [slip, withSlip(slip)])),
  "refuse-ambiguous-exact": (d) => mustNotChoose(d),
  "refuse-ambiguous-loose": (d) =>
    mustNotChoose(d, d.variant("indent-shifted", "trailing-whitespace", "tabs-vs-spaces", "letter-case")),
  "refuse-stale-middle"(d) {
    const span = edit(d, { size: d.rng.int(5, 8) });
    const r = d.rng.pick(span.slice(1, -1).filter((each) => each.was));
    r.was = swapWord(d, r.was);
    return mustNotFind(d, span);
  },
  "refuse-similar-block"(d) {
    const span = edit(d);
    if (d.variant(true, false)) {
      // The model quotes a sibling block that the file does not have: one name differs throughout.
      const name = new RegExp(`\\b${d.rng.pick(side(span, "old").join(" ").match(WORD) ?? [])}\\b`, "g");
      need(side(span, "old").filter((text) => text.match(name)).length > 1);
      for (const r of span) say(r, (text) => text.replace(name, "sibling"));
    } else {
      const [from, to] = d.rng.pick(NEAR);
      say(d.rng.pick(span.filter((r) => r.was && from.test(r.was))), (text) => text.replace(from, to));
    }
    need(quote(d, span, "old") !== quote(d, span, "new"));
    return mustNotFind(d, span);
  },
  "refuse-already-applied"(d) {
    const span = edit(d);
    for (const r of span) r.was = r.now;
    return mustNotFind(d, span);
  },
};

/** [{id, kind, origin, tool, args, before, after}]: `before` and `after` map paths to bytes; `after` null = must refuse. */
export const generateEdits = (options) => generate(EDIT_KINDS, options);
