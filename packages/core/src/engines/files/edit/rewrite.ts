import type { Splice } from "../../../host/text/splice.js";
import { carry, carryEndings } from "./carry.js";
import { carryLayout } from "./carry-layout.js";
import { leadingSpace, trailingSpace, withLineFeeds } from "./characters.js";
import { CUT, frameOf } from "./frame.js";
import { isVerbatim, type Matches } from "./locate.js";
import type { Span } from "./normal-form.js";
import { type EditLabels, unclearEscapesError, unclearIndentationError, unclearLayoutError } from "./refusals.js";
import type { Source } from "./source.js";

/** Gives the splice of the padded text that makes the edit at a place. `literal` keeps the new text's line endings. */
export function rewriter(source: Source, found: Matches, labels: EditLabels, literal = false): (place: Span) => Splice {
  const { old, new: fresh } = found.reading;
  if (fresh === undefined) throw unclearEscapesError(source, found, labels);

  if (isVerbatim(found.match)) {
    const asSent = !fresh.includes("\n") || (found.match === "exact" && (literal || choosesEndings(old, fresh)));
    return ({ start, end }) => {
      if (asSent) return { start, end, text: fresh };
      if (!source.hasReturns) return { start, end, text: withLineFeeds(fresh) };
      const ending = source.endingAt(source.padded[end - 1] === "\n" ? end - 1 : end);
      return { start, end, text: carryEndings(source.padded.slice(start, end), fresh, ending) };
    };
  }

  if (found.match === "layout") {
    return (place) => {
      const splice = inOwnLayout(source, place, old, fresh);
      if (!splice) throw unclearLayoutError(source, place, labels);
      return splice;
    };
  }

  // The places of a replace_all are mostly alike.
  const known = new Map<string, string>();
  return (place) => {
    const frame = frameOf(source, place, old, fresh);
    const ending = source.endingAt(place.end);
    const key = `${frame.old.length}${ending}${frame.actual}`;
    // Where the file already reads as the new text, a change of indentation would be made a second time.
    const done = withLineFeeds(frame.actual) === frame.new;
    const text = done
      ? source.padded.slice(frame.start, frame.end)
      : (known.get(key) ?? carry(frame, ending, source.indentUnit));
    if (text === undefined) throw unclearIndentationError(source, place, labels);
    known.set(key, text);
    return { start: frame.start, end: frame.end, text };
  };
}

function inOwnLayout(source: Source, place: Span, old: string, fresh: string): Splice | undefined {
  const ending = source.endingAt(place.start);
  if (fresh.trim() === "") {
    const frame = frameOf(source, place, old, fresh);
    return { start: frame.start, end: frame.end, text: frame.new.replaceAll(CUT, "").replaceAll("\n", ending) };
  }
  const lead = leadingSpace(old);
  if (lead !== leadingSpace(fresh) || trailingSpace(old) !== trailingSpace(fresh)) return undefined;
  const before = source.padded.slice(source.startOf(source.lineAt(place.start)), place.start);
  const first = before.trim() === "" ? { sent: lead.slice(lead.lastIndexOf("\n") + 1), file: before } : undefined;
  const actual = source.padded.slice(place.start, place.end);
  const text = carryLayout({ actual, old: old.trim(), fresh: fresh.trim(), first, ending });
  return text === undefined ? undefined : { ...place, text };
}

/** The sender spells out line endings on both sides, or changes nothing else. */
function choosesEndings(old: string, fresh: string): boolean {
  return (old.includes("\r") && fresh.includes("\r")) || withLineFeeds(old) === withLineFeeds(fresh);
}
