import type { Splice } from "../../../host/text/splice.js";
import { carry, carryEndings } from "./carry.js";
import { withLineFeeds } from "./characters.js";
import { frameOf } from "./frame.js";
import { isVerbatim, type Matches } from "./locate.js";
import type { Span } from "./normal-form.js";
import { type EditLabels, unclearEscapesError, unclearIndentationError } from "./refusals.js";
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

/** The sender spells out line endings on both sides, or changes nothing else. */
function choosesEndings(old: string, fresh: string): boolean {
  return (old.includes("\r") && fresh.includes("\r")) || withLineFeeds(old) === withLineFeeds(fresh);
}
