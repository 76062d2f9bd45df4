import type { Splice } from "../../../host/text/splice.js";
import { applyHunks } from "../patch/apply-hunks.js";
import { editMany } from "./edit-many.js";
import { editText } from "./edit-text.js";

/** Lets a job read a file whose lines end in a bare CR, as on the old Mac OS. No offset moves. */
function withBareReturns<Request extends { text: string }, Result extends { splices: Splice[] }>(
  job: (request: Request) => Result,
) {
  return (request: Request): Result => {
    const { text, ...sent } = request;
    if (text.includes("\n") || !text.includes("\r") || JSON.stringify(sent).includes("\\r")) return job(request);
    const result = job({ ...request, text: text.replaceAll("\r", "\n") });
    const splices = result.splices.map((splice) => ({ ...splice, text: splice.text.replaceAll("\n", "\r") }));
    return { ...result, splices };
  };
}

/** The engine's entry points: plain data in, splices out. */
export const jobs = {
  editText: withBareReturns(editText),
  editMany: withBareReturns(editMany),
  applyHunks: withBareReturns(applyHunks),
};
export type Jobs = typeof jobs;
