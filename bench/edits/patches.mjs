// apply_patch cases: unified diffs written from the true edit. See cases.mjs for drafts, rows and spans.
import {
  count,
  edit,
  files,
  fileText,
  generate,
  kept,
  lineOf,
  need,
  needFair,
  needOnePairing,
  places,
  row,
  say,
  side,
  swapWord,
  TRAITS,
} from "./cases.mjs";

/** Makes `n` true edits with three lines of context each, and returns their spans in file order. */
export function hunks(d, n = d.rng.int(1, 3), at) {
  const one = (i) => {
    const plan = [d.variant("rename", "insert", "remove", "rename", "insert")];
    return edit(d, { size: plan[0] === "insert" ? 6 : 7, context: 3, plan, at: i === 0 ? at : null });
  };
  return Array.from({ length: n }, (_, i) => one(i)).sort((a, b) => lineOf(d, a) - lineOf(d, b));
}

export function hunkBody(span, suffix = () => "") {
  const line = (mark, text, r) => (text === null ? "" : `${mark}${text}\n${suffix(r)}`);
  return span.map((r) => (r.old === r.new ? line(" ", r.old, r) : line("-", r.old, r) + line("+", r.new, r))).join("");
}

/** `shift` moves the line numbers, `miscount` spoils the lengths, and `header` replaces the whole @@ line. */
export function unified(
  d,
  spans,
  { shift = 0, miscount = () => 0, header, marker = true, git = d.rng.int(0, 1) } = {},
) {
  const range = (span, key) => `${lineOf(d, span, key) + shift},${side(span, key).length + miscount()}`;
  const suffix = (r) => (marker && !d.finalNewline && r === d.rows.at(-1) ? "\\ No newline at end of file\n" : "");
  const hunk = (span) =>
    `${header ?? `@@ -${range(span, "was")} +${range(span, "now")} @@`}\n${hunkBody(span, suffix)}`;
  return `${git ? `diff --git a/${d.path} b/${d.path}\n` : ""}--- a/${d.path}\n+++ b/${d.path}\n${spans.map(hunk).join("")}`;
}

const sent = (span, key) => side(span, key).join("\n");
const patchCase = (d, patch, after) => ({ tool: "apply_patch", args: { patch }, before: files(d, "was"), after });

export function needFairHunks(d, spans) {
  spans.forEach(needOnePairing);
  needFair(
    fileText(d, "was"),
    fileText(d, "now"),
    spans.map((span) => [sent(span, "old"), sent(span, "new")]),
  );
}

function mustApply(d, spans, patch = unified(d, spans)) {
  needFairHunks(d, spans);
  return patchCase(d, patch, files(d, "now"));
}

/** Changes a word in the file, on a line that the hunk removes or on the context line next to the change. */
export function makeStale(d, span) {
  const i = span.findIndex((r) => !kept(r));
  const r = span[i].was === null || d.variant(false, true) ? span[i - 1] : span[i];
  r.was = swapWord(d, need(r?.was));
  need(places(fileText(d, "was"), sent(span, "old")) === 0);
}

function mustNotFind(d, spans, bad) {
  needFairHunks(d, spans);
  makeStale(d, bad);
  return patchCase(d, unified(d, spans), null);
}

/** Copies the span's old lines to another place in the file, and returns the copy. */
export function plantTwin(d, span) {
  const at = d.rng.int(1, d.rows.length - 1);
  need(d.rows[at - 1].was === "" && !d.rows[at].taken && !d.rows[at - 1].taken);
  const twin = side(span, "was").map((text) => ({ ...row(text), taken: true }));
  d.rows.splice(at, 0, ...twin);
  return twin;
}

function twins(d) {
  const [span] = hunks(d, 1);
  needFairHunks(d, [span]);
  const twin = plantTwin(d, span);
  need(places(fileText(d, "was"), sent(span, "old")) === 2 && count(fileText(d, "was"), sent(span, "old")) === 2);
  return [span, twin];
}

const styled = (style) => (d) => {
  const spans = hunks(d);
  return mustApply(d, spans, style(d, spans));
};

export const PATCH_KINDS = {
  "patch-clean": styled(unified),
  "patch-offset": styled((d, spans) => {
    const shift = d.rng.int(2, 40) * d.variant(1, -1);
    need(lineOf(d, spans[0]) + shift > 1 && lineOf(d, spans.at(-1)) + shift < d.rows.length);
    return unified(d, spans, { shift });
  }),
  "patch-wrong-counts": styled((d, spans) => unified(d, spans, { miscount: () => d.rng.pick([-2, -1, 1, 2]) })),
  "patch-no-numbers": styled((d, spans) => unified(d, spans, { header: d.variant("@@", "@@ @@", "@@ ... @@") })),
  "patch-crlf": styled((d, spans) => {
    TRAITS.crlf(d);
    return unified(d, spans);
  }),
  "patch-bare-blank-lines": styled((d, spans) => {
    need(spans.flat().some((r) => r.was === ""));
    return unified(d, spans).replace(/^ $/gm, "");
  }),
  "patch-fenced": styled((d, spans) => {
    need(!spans.flat().some((r) => r.was?.includes("```")));
    return `${d.variant("", "Here is the change:\n\n")}\`\`\`diff\n${unified(d, spans)}\`\`\`\n`;
  }),
  "patch-no-final-newline"(d) {
    d.finalNewline = false;
    const spans = hunks(d, d.rng.int(1, 2), "end");
    return mustApply(d, spans, unified(d, spans, { marker: d.variant(true, false) }));
  },
  "patch-context-drift": styled((d, spans) => {
    const drift = d.variant(
      (text) => `${text} `,
      (text) => ` ${text}`,
      (text) => text.trimStart(),
    );
    for (const span of spans) {
      const apart = span.filter((r, i) => r.was && span.slice(Math.max(0, i - 1), i + 2).every(kept));
      need(apart.some((r) => drift(r.was) !== r.was));
      for (const r of apart) say(r, drift);
    }
    return unified(d, spans);
  }),
  "patch-twin-by-number"(d) {
    const [span] = twins(d); // two places fit, and the hunk's line number names one of them exactly
    return patchCase(d, unified(d, [span]), files(d, "now"));
  },
  "patch-refuse-stale"(d) {
    const spans = hunks(d, 1);
    return mustNotFind(d, spans, spans[0]);
  },
  "patch-refuse-ambiguous"(d) {
    const [span, twin] = twins(d); // no line number, or one just halfway between the two places
    const shift = (lineOf(d, twin) - lineOf(d, span)) / 2;
    need(Number.isInteger(shift));
    return patchCase(d, unified(d, [span], d.variant({ header: "@@" }, { shift })), null);
  },
  "patch-refuse-one-bad-hunk"(d) {
    const spans = hunks(d, d.rng.int(2, 3));
    return mustNotFind(d, spans, d.rng.pick(spans));
  },
};

/** Cases of the same shape as generateEdits gives. */
export const generatePatches = (options) => generate(PATCH_KINDS, options);
