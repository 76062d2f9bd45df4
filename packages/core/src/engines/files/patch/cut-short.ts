// Detects a patch that was truncated. Wrong counts or a missing final line break are common, and alone prove nothing.
import { invalidPatch, isChange } from "./file-patch.js";

/** How a patch's text ends. */
export interface PatchEnding {
  /** Its last line has no line break. */
  midLine: boolean;
  /** A fence or an envelope around it is still open. */
  unclosed?: boolean;
}

/** A hunk that reaches the end of the patch. */
interface LastHunk {
  header: string;
  body: string[];
  /** The lines of each side that its header announces. */
  counts?: { old: number; new: number };
}

export const truncatedPatchError = (sign: string) =>
  invalidPatch(
    `The patch may have been cut short: ${sign}.`,
    "Send it whole, in parts if it is long. If it was whole, close its fence or envelope and end it with a line break.",
  );

/** Throws if the hunk seems to have lost a part of its change. Gives a warning if it may have. */
export function checkLastHunk(
  { header, body, counts }: LastHunk,
  { midLine, unclosed }: PatchEnding,
): string | undefined {
  const last = body.at(-1) ?? "";
  const missing = (promised: number, otherSide: string) =>
    promised - body.filter((line) => !line.startsWith(otherSide) && !line.startsWith("\\ ")).length;
  const [old, fresh] = counts ? [missing(counts.old, "+"), missing(counts.new, "-")] : [0, 0];
  const isShort = old > 0 || fresh > 0;

  if (midLine && !body.some(isChange) && (isShort || (header.startsWith("@@ -") && body.length === 0))) {
    throw truncatedPatchError("its last hunk stops before any change");
  }
  const addsUp = counts !== undefined && old === 0 && fresh === 0 && !midLine;
  if (unclosed && isChange(last) && !addsUp)
    throw truncatedPatchError("it stops on a changed line, inside an open fence or envelope");
  if (midLine && old === -1 && fresh === 0 && /^(-{1,3}$|--- )/.test(last))
    throw truncatedPatchError("it stops in a file header");
  if (midLine && isShort && last.startsWith("+")) {
    return "The patch ends sooner than it announces. If it was cut short, its last line is incomplete: undo, and send it whole.";
  }
  const isDoubtful = unclosed || (isShort && (midLine || isChange(last)));
  return isDoubtful ? "The patch ends sooner than it announces. If it was cut short, send the rest." : undefined;
}
