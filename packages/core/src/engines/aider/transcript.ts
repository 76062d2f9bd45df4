// Aider exits with 0 after a bad key, a refused edit or no edit at all. Only what it printed tells them apart.
import { type ErrorCode, ToolError } from "../../contract/errors.js";
import { tail } from "../../contract/wording.js";
import type { ProgramOutcome } from "../../host/process/run-program.js";

export interface Transcript extends Pick<ProgramOutcome, "ended" | "exitCode"> {
  /** Both streams, with the model's replies among Aider's own lines. */
  output: string;
}

/** It comes before the banner, so no reply of a model can pass for it. */
export const NO_MODEL = /^(?:(?!Aider v)[^\n]*\n){0,50}No LLM model was specified/;

const APPLIED = /^Applied edit to /m;
const MALFORMED_EDIT = /^(The LLM did not conform to the edit format|Exception while updating files)/m;
const SKIPPED = /^Skipping edits to (.*) that matches gitignore spec/m;
const MODEL_ERROR = /^litellm\.\w+/m;
const OUT_OF_TOKENS = /^Model .* has hit a token limit/m;

const STAGES: [RegExp, string][] = [
  [APPLIED, "Applying the edit"],
  [MALFORMED_EDIT, "The edit did not fit; asking the model again"],
  [/^Retrying in /m, "The model's service failed; retrying"],
  [/^Added .* to the chat/m, "Waiting for the model"],
];

const SHOWN_CHARACTERS = 3000;

export const stageOf = (text: string): string | undefined => STAGES.find(([marker]) => marker.test(text))?.[1];

export const wasApplied = ({ output }: Transcript, name: string): boolean =>
  output.split("\n").some((line) => APPLIED.test(line) && line.trimEnd().endsWith(name));

/** Throws unless Aider ended with a whole edit. It keeps the good parts of a bad reply, so `changed` alone proves nothing. */
export function requireWholeEdit({ ended, exitCode, output }: Transcript, changed: boolean): void {
  const fail = (code: ErrorCode, why: string, hint: string, detail = withoutBanner(output)) =>
    new ToolError(code, `${why} No file was changed.`, hint, {
      data: { exit_code: exitCode, output },
      detail: tail(detail, SHOWN_CHARACTERS),
    });
  const setUp =
    "Ask the user to check the model and its key, in the environment or ~/.aider.conf.yml; a repository's .env is not read. aider_status shows what is set.";

  if (NO_MODEL.test(output)) throw fail("unavailable", "Aider has no model and no API key.", setUp, "");
  if (ended === "cancelled") throw fail(ended, "Aider was cancelled.", "Make the call again if it is still wanted.");
  if (ended === "timeout") throw fail(ended, "Aider ran out of time.", "Ask for a smaller change.");
  if (exitCode !== 0) throw fail("command_failed", "Aider failed.", "Fix what it reports, then try again.");

  const skipped = SKIPPED.exec(output)?.[1];
  if (skipped) throw fail("command_failed", `The model tried to write ${skipped}.`, "Name the files that it may edit.");
  const sinceLastEdit = output.split(APPLIED).at(-1) ?? "";
  if (OUT_OF_TOKENS.test(sinceLastEdit)) {
    throw fail("too_large", "The model ran out of tokens.", "Pass fewer files, or ask for a smaller change.");
  }
  if (MODEL_ERROR.test(sinceLastEdit)) throw fail("unavailable", "The model's service refused or failed.", setUp);
  if (MALFORMED_EDIT.test(sinceLastEdit)) {
    const hint = 'Add every file that must change to files, or try edit_format: "whole".';
    throw fail("command_failed", "The model's edit did not fit the files.", hint);
  }
  if (!changed || !APPLIED.test(output)) {
    throw fail("command_failed", "Aider made no edit.", "Read its reply; then add files, or say more in message.");
  }
}

function withoutBanner(output: string): string {
  const banner =
    /^(Detected dumb|Aider v|(Main |Weak |Editor )?[Mm]odel: |Git repo: |Repo-map: |Added .* to the chat|Tokens: ).*\n/gm;
  return output
    .replace(banner, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
