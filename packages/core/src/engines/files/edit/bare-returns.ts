// Lines that end in a CR alone, as on the old Mac OS. A CR is read as an LF, so no offset moves.
import { ToolError } from "../../../contract/errors.js";
import type { Splice } from "../../../host/text/splice.js";

const BARE_RETURN = /\r(?!\n)/g;
const ENDING = /\r\n|\r|\n/g;

interface Texts {
  old: string;
  new: string;
}
type Request = { text: string; startLine?: number; endLine?: number } & (
  | Texts
  | { edits: Texts[] }
  | { hunks: Texts[] }
);

const editsOf = (request: Request): Texts[] =>
  "edits" in request ? request.edits : "hunks" in request ? request.hunks : [request];

/** Lets a job match lines that end in a bare CR, in the file or in what was sent. The file keeps its endings. */
export function withBareReturns<Own extends Request, Result extends { splices: Splice[] }>(
  job: (request: Own) => Result,
) {
  const withLineFeeds = (request: Own): Result | undefined => {
    const copy = structuredClone(request);
    for (const edit of editsOf(copy)) {
      Object.assign(edit, { old: edit.old.replace(ENDING, "\n"), new: edit.new.replace(ENDING, "\n") });
    }
    const result = job({ ...copy, text: request.text.replace(BARE_RETURN, "\n") });
    const splices = result.splices.flatMap((splice) => withOwnEndings(request.text, splice) ?? []);
    return splices.length === result.splices.length ? { ...result, splices } : undefined;
  };

  return (request: Own): Result => {
    const { text } = request;
    const onlyReturns = text.includes("\r") && !text.includes("\n");
    const sendsReturns = editsOf(request).some((edit) => edit.old.includes("\r") || edit.new.includes("\r"));
    if (onlyReturns && !sendsReturns) return withLineFeeds(request) ?? job(request);
    try {
      return job(request);
    } catch (error) {
      const hasBare = [text, ...editsOf(request).map(({ old }) => old)].some((each) => each.search(BARE_RETURN) >= 0);
      // In a file of both kinds, line numbers count the LFs alone.
      const isNumbered = !onlyReturns && (request.startLine || request.endLine);
      if (!(error instanceof ToolError && error.code === "no_match") || !hasBare || isNumbered) throw error;
      const result = withLineFeeds(request);
      if (!result) throw error;
      return result;
    }
  };
}

/** Undefined if the splice covers endings of several kinds and changes their number. */
function withOwnEndings(text: string, splice: Splice): Splice | undefined {
  const replaced = text.slice(splice.start, splice.end).match(ENDING) ?? [];
  const written = splice.text.match(ENDING)?.length ?? 0;
  if (written === 0) return splice;
  if (new Set(replaced).size > 1 && replaced.length !== written) return undefined;
  const next = new RegExp(ENDING);
  next.lastIndex = splice.end;
  const usual = replaced[0] ?? next.exec(text)?.[0] ?? (text.includes("\n") ? "\n" : "\r");
  let at = 0;
  const restore = (ending: string) => ((replaced[at++] ?? usual) === "\r" ? "\r" : ending);
  return { ...splice, text: splice.text.replace(ENDING, restore) };
}
