// Kinds of slip that models make when they quote from memory, each with other slips on top. Where the quoted depths
// are wrong, a refusal is a fair answer, and only WRONG counts against a tool.
import {
  edit,
  files,
  fileText,
  freshLine,
  generate,
  indentOf,
  insertRow,
  kept,
  lineOf,
  mustApply,
  need,
  needInexact,
  needOnePairing,
  places,
  row,
  say,
  side,
  store,
  strings,
} from "./cases.mjs";
import { INDENT_SLIPS, shuffled, slip, TEXT_SLIPS, trait } from "./harder.mjs";
import { hunks, needFairHunks } from "./patches.mjs";

const SPACING_SLIPS = ["trailing-whitespace", "inner-whitespace"];
const depthOf = (r) => indentOf(r.was ?? r.now).length;
const maybe = (d, act) => d.rng.int(0, 1) && act();

/** A case whose old text, as it was before `spoil`, has one place. */
function fairThen(d, span, spoil) {
  mustApply(d, span);
  spoil();
  needInexact(d, span);
  return {
    tool: "file_edit",
    args: { path: d.path, ...strings(d, span) },
    before: files(d, "was"),
    after: files(d, "now"),
  };
}

/** Takes away a block's opening line and moves its body left. A line of the outer block follows. */
function unwrap(d) {
  const { unit } = d.source;
  const span = edit(d, { plan: [] });
  const top = d.rng.int(0, 1);
  const end = span.findIndex((r, at) => at > top && depthOf(r) <= depthOf(span[top]));
  need(end > top + 1 && span.every((r) => r.was) && depthOf(span[end]) === depthOf(span[top]));
  need(indentOf(span[top + 1].was) === indentOf(span[top].was) + unit);
  for (const r of span.slice(top + 1, end)) {
    need(r.was.startsWith(indentOf(span[top + 1].was)));
    r.now = r.new = r.was.slice(unit.length);
  }
  span[top].now = span[top].new = null;
  return { span, outer: span[end] };
}

function wrap(d) {
  const span = edit(d, { plan: [] });
  need(span.every((r) => r.was && depthOf(r) >= depthOf(span[0])));
  const indent = indentOf(span[0].was);
  for (const r of span) r.now = r.new = d.source.unit + r.was;
  insertRow(d, span, 0, row(null, `${indent}with ${freshLine(d)}:`));
  return span;
}

/** A call on one line, and the same with an argument to a line. */
const CALL = /^(\s*)([\w. =]*\w\()((?:[\w.]+, )+[\w.]+)(\);?)$/;
function exploded(line, unit, comma) {
  const [, indent, head, list, tail] = CALL.exec(line);
  return `${indent}${head}\n${list
    .split(", ")
    .map((item) => indent + unit + item)
    .join(",\n")}${comma}\n${indent}${tail}`;
}

const otherQuotes = (text) => text.replace(/["']/g, (quote) => (quote === '"' ? "'" : '"'));
const FULL_WIDTH = { ",": "，", "(": "（", ")": "）", ":": "：", ";": "；" };

const blockOf = (old, fresh, header = "") => `<<<<<<< SEARCH\n${header}${old}\n=======\n${fresh}\n>>>>>>> REPLACE\n`;
const textsOf = (span) => ["old", "new"].map((key) => side(span, key).join("\n"));
const patchCase = (d, patch) => ({
  tool: "apply_patch",
  args: { patch },
  before: files(d, "was"),
  after: files(d, "now"),
});

/** Two spans, the first with a slip. */
function twoBlocks(d) {
  const spans = hunks(shuffled(d), 2);
  maybe(d, () => trait(d));
  slip(d, spans[0], [...INDENT_SLIPS.slice(1), ...TEXT_SLIPS]);
  needFairHunks(d, spans);
  need(!/^={5,9}$/m.test(fileText(d, "was")));
  return spans;
}

const HABIT_KINDS = {
  "wrong-depth-and-unwrap"(d) {
    const { span, outer } = unwrap(shuffled(d));
    return fairThen(d, span, () => {
      // The model takes the outer line for the block's last.
      outer.old = d.source.unit + outer.old;
      maybe(d, () => slip(d, span, INDENT_SLIPS.slice(1)));
      maybe(d, () => slip(d, span, SPACING_SLIPS));
    });
  },
  "wrong-depth-and-wrap"(d) {
    const span = wrap(shuffled(d));
    return fairThen(d, span, () => {
      const { unit } = d.source;
      const r = d.rng.pick(span.slice(1));
      need(span.length > 3);
      say(r, r.old.startsWith(unit) && d.rng.int(0, 1) ? (text) => text.slice(unit.length) : (text) => unit + text);
      maybe(d, () => slip(d, span, INDENT_SLIPS.slice(1)));
      need(span.every((each) => !each.was || each.old.trim() === each.was.trim()));
      maybe(d, () => slip(d, span, ["inner-whitespace"]));
    });
  },
  "wrong-depth-and-rename"(d) {
    const span = edit(shuffled(d), { plan: ["rename"] });
    return fairThen(d, span, () => {
      say(d.rng.pick(span.filter((r) => r.was)), (text) => d.source.unit + text);
      slip(
        d,
        span,
        TEXT_SLIPS.filter((name) => name !== "typographic"),
      );
    });
  },
  "bare-first-line-and-dedented"(d) {
    const span = edit(shuffled(d), { plan: ["rename"] });
    const indent = need(indentOf(span[0].was));
    need(span.every((r) => !r.was || r.was.startsWith(indent)));
    return fairThen(d, span, () => {
      span[0].old = span[0].old.trimStart();
      for (const r of span) r.new = r.new.slice(indent.length);
      slip(d, span, SPACING_SLIPS);
    });
  },
  "trailing-space-of-replaced-lines"(d) {
    const span = edit(shuffled(d), { size: d.rng.int(2, 4), plan: [] });
    need(span.every((r) => r.was && depthOf(r) === depthOf(span[0])));
    for (const r of span) {
      r.was += d.rng.pick([" ", "  ", "\t"]);
      r.now = r.new = r === span[0] ? `${indentOf(r.was)}entirely_other_statement_here` : null;
    }
    d.endsInNewline = true;
    maybe(d, () => trait(d));
    return fairThen(d, span, () => maybe(d, () => slip(d, span, INDENT_SLIPS.slice(1))));
  },
  "blocks-with-extras"(d) {
    const spans = twoBlocks(d);
    const header = (span) => d.rng.pick(["", `:start_line:${lineOf(d, span)}\n-------\n`]);
    const [open, close] = d.rng.pick([
      ["<source>python", "</source>"],
      ["```js", "```"],
      ["<code>", "</code>"],
    ]);
    const between = d.rng.pick(["...\n", "\n// ... existing code ...\n\n", "---\n", `${close}\n…\n${open}\n`]);
    const blocks = spans.map((span) => blockOf(...textsOf(span), header(span)));
    return patchCase(d, `${d.path}\n${open}\n${blocks.join(between)}${close}\n`);
  },
  "one-idle-block"(d) {
    const blocks = twoBlocks(d).map((span) => blockOf(...textsOf(span)));
    const idle = d.rng.pick(d.rows.filter((r) => !r.taken && r.was)).was;
    blocks.splice(d.rng.int(0, 2), 0, blockOf(idle, idle));
    return patchCase(d, blocks.map((block) => `${d.path}\n${block}`).join(""));
  },
  "one-block-for-each-twin"(d) {
    const span = edit(shuffled(d), { plan: ["rename"] });
    needOnePairing(span);
    need(places(fileText(d, "was"), textsOf(span)[0]) === 1 && !/^={5,9}$/m.test(fileText(d, "was")));
    d.rows.push(row("between the twins"), ...span.map((r) => ({ ...r })));
    maybe(d, () => slip(d, span, [...INDENT_SLIPS.slice(1), "inner-whitespace"]));
    return patchCase(d, `${d.path}\n${blockOf(...textsOf(span)).repeat(2)}`);
  },
  reformatted(d) {
    const at = d.rng.pick([...d.rows.keys()].filter((index) => CALL.test(d.rows[index].was)));
    const call = d.rows[at];
    const span = d.rows.slice(Math.max(0, at - d.rng.int(0, 1)), at + d.rng.int(1, 2));
    need(span.every((r) => r.was && !/[`#]|\/[/*]|"""/.test(r.was)));
    const [, indent, head, list, tail] = CALL.exec(call.was);
    const items = list.split(", ");
    const change = d.rng.pick([[1, "budget"], [0, "budget"], [1]]);
    need(items.length > 2 || change.length > 1);
    items.splice(d.rng.int(0, items.length - change[0]), ...change);
    call.now = call.new = indent + head + items.join(", ") + tail;
    const comma = d.rng.pick([",", ""]);
    return fairThen(d, span, () => {
      maybe(d, () => slip(d, span, INDENT_SLIPS.slice(1)));
      d.rng.pick([store, say])(call, (line) => exploded(line, d.source.unit, comma));
    });
  },
  "quote-style"(d) {
    const span = edit(shuffled(d));
    return fairThen(d, span, () => {
      say(d.rng.pick(span.filter((r) => kept(r) && /^[^"']*(["'])[^"']*\1[^"']*$/.test(r.was))), otherQuotes);
      slip(d, span, INDENT_SLIPS.slice(1));
      maybe(d, () => slip(d, span, ["inner-whitespace"]));
    });
  },
  "full-width"(d) {
    const span = edit(shuffled(d));
    return fairThen(d, span, () => {
      const r = d.rng.pick(span.filter((each) => each.was && /[,():;]/.test(each.was) && !each.was.includes("::")));
      d.rng.pick([store, say])(r, (text) => text.replace(/[,():;]/g, (sign) => FULL_WIDTH[sign]));
      maybe(d, () => slip(d, span, INDENT_SLIPS.slice(1)));
    });
  },
  "bare-returns"(d) {
    const span = edit(shuffled(d));
    maybe(d, () => slip(d, span, [...INDENT_SLIPS.slice(1), ...TEXT_SLIPS]));
    return fairThen(d, span, () => {
      for (const r of d.rows) r.eol = "\r";
      need(!d.rows.slice(-2).some((r) => r.taken));
      d.rows.at(-1).eol = d.rng.pick(["\r", "\n"]);
      d.newline = d.rng.pick(["\n", "\r\n"]);
    });
  },
};

/** Cases of the same shape as generateEdits gives. */
export const generateHabits = (options) => generate(HABIT_KINDS, options);
