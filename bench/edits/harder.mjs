// Harder cases, on the drafts of cases.mjs: several slips at once, parts of lines, new levels, and the other formats.
import {
  edit,
  files,
  fileText,
  freshLine,
  generate,
  indentOf,
  insertRow,
  mustApply,
  need,
  needFair,
  needInexact,
  needOnePairing,
  quote,
  row,
  SLIPS,
  say,
  side,
  strings,
  TRAITS,
} from "./cases.mjs";
import { hunkBody, hunks, makeStale, needFairHunks, unified } from "./patches.mjs";

export const INDENT_SLIPS = ["indent-dropped", "indent-shifted", "tabs-vs-spaces"];
export const TEXT_SLIPS = ["trailing-whitespace", "inner-whitespace", "typographic", "letter-case", "blank-line"];

/** Makes each choice of a slip by chance, where the plain kinds take turns. */
export function shuffled(d) {
  d.variant = (...choices) => d.rng.pick(choices);
  return d;
}

export function slip(d, span, ...groups) {
  for (const group of groups) {
    // A slip asks for its variant once a line, and must get the same one each time.
    const turn = d.rng.int(0, 11);
    d.variant = (...choices) => choices[turn % choices.length];
    SLIPS[d.rng.pick(group)](d, span);
  }
  shuffled(d);
}

export const trait = (d) => TRAITS[d.rng.pick(["crlf", "bom", "mixed-endings"])](d);

/** The model keeps the lines' depths relative to each other. */
function slipIndentation(d, span) {
  const depths = (key) => new Set(side(span, key).filter(Boolean).map(indentOf)).size;
  slip(d, span, INDENT_SLIPS);
  need(depths("old") === depths("was") && depths("new") === depths("now"));
  needInexact(d, span);
}

/** A span whose lines are all at least as deep as its first. */
function block(d) {
  const span = edit(d, { plan: ["rename"] });
  need(span.every((r) => !r.was || r.was.startsWith(indentOf(span[0].was))));
  return span;
}

const deepen = (d, span) => {
  for (const r of span) if (r.now) r.now = r.new = d.source.unit + r.now;
};

const envelope = (sections) => `*** Begin Patch\n${sections.join("")}*** End Patch\n`;
const FORMATS = {
  unified: (drafts) => drafts.map(([d, spans]) => unified(d, spans)).join(""),
  envelope: (drafts) =>
    envelope(
      drafts.map(
        ([d, spans]) => `*** Update File: ${d.path}\n${spans.map((span) => `@@\n${hunkBody(span)}`).join("")}`,
      ),
    ),
  blocks: (drafts) =>
    drafts
      .flatMap(([d, spans]) =>
        spans.map((span) => {
          const [old, fresh] = ["old", "new"].map((key) => side(span, key).join("\n"));
          need(!/^={5,9}$/m.test(old));
          return `${d.path}\n\`\`\`\n<<<<<<< SEARCH\n${old}\n=======\n${fresh}\n>>>>>>> REPLACE\n\`\`\`\n`;
        }),
      )
      .join("\n"),
};

/** A patch of two files, with a slip in one hunk of each. If `stale`, its last hunk no longer fits. */
const patchOf = (format, stale) => (first) => {
  const drafts = [first, first.another()].map((d) => {
    const spans = hunks(shuffled(d), d.rng.int(1, 2));
    if (d === first) slip(d, spans[0], [...INDENT_SLIPS, ...TEXT_SLIPS]);
    else trait(d);
    needFairHunks(d, spans);
    return [d, spans];
  });
  need(drafts[0][0].path !== drafts[1][0].path);
  if (stale) makeStale(drafts[1][0], drafts[1][1].at(-1));
  const tree = (key) => Object.assign({}, ...drafts.map(([d]) => files(d, key)));
  return {
    tool: "apply_patch",
    args: { patch: FORMATS[format](drafts) },
    before: tree("was"),
    after: stale ? null : tree("now"),
  };
};

const HARDER_KINDS = {
  "three-slips-and-a-trait"(d) {
    const span = edit(shuffled(d));
    trait(d);
    slip(d, span, INDENT_SLIPS, TEXT_SLIPS, d.variant(TEXT_SLIPS, ["over-escaped"], ["line-numbers"]));
    needInexact(d, span);
    return mustApply(d, span);
  },
  "mid-line"(d) {
    const span = edit(shuffled(d), { size: d.rng.int(4, 8), context: 1 });
    slip(d, span.slice(1, -1), [...INDENT_SLIPS.slice(2), ...TEXT_SLIPS.slice(0, 4)]);
    say(span[0], (text) => need(/\S +(\S.*)/.exec(text))[1]);
    say(span.at(-1), (text) => need(/(.*\S) +\S/.exec(text))[1]);
    d.endsInNewline = false;
    needInexact(d, span);
    return mustApply(d, span);
  },
  "wrap-in-a-block"(d) {
    const span = block(shuffled(d));
    const indent = indentOf(span[0].was);
    deepen(d, span);
    insertRow(d, span, 0, row(null, `${indent}if (${freshLine(d)}) {`));
    const closing = row(null, `${indent}} // wrapped`);
    d.rows.splice(d.rows.indexOf(span.at(-1)) + 1, 0, closing);
    span.push(closing);
    slipIndentation(d, span);
    return mustApply(d, span);
  },
  "add-a-deeper-block"(d) {
    const span = edit(shuffled(d), { plan: ["insert"] });
    const at = span.findIndex((r) => r.was === null);
    span[at].now = span[at].new = `${span[at].now}:`;
    insertRow(d, span, at + 1, row(null, indentOf(span[at].now) + d.source.unit + freshLine(d)));
    slipIndentation(d, span);
    return mustApply(d, span);
  },
  "multi-edit"(d) {
    const spans = Array.from({ length: d.rng.int(2, 3) }, () => edit(shuffled(d)));
    trait(d);
    slip(d, spans[0], [...INDENT_SLIPS, ...TEXT_SLIPS]);
    spans.forEach(needOnePairing);
    needFair(
      fileText(d, "was"),
      fileText(d, "now"),
      spans.map((span) => [quote(d, span, "old"), quote(d, span, "new")]),
    );
    const args = { path: d.path, edits: spans.map((span) => strings(d, span)) };
    return { tool: "multi_edit", args, before: files(d, "was"), after: files(d, "now") };
  },
  ...Object.fromEntries(Object.keys(FORMATS).map((format) => [`two-files-${format}`, patchOf(format, false)])),
  ...Object.fromEntries(Object.keys(FORMATS).map((format) => [`refuse-two-files-${format}`, patchOf(format, true)])),
};

/** Cases of the same shape as generateEdits gives. */
export const generateHarder = (options) => generate(HARDER_KINDS, options);
