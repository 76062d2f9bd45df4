import { ToolError } from "../../contract/errors.js";
import { MAX_FILE_BYTES } from "../../contract/limits.js";
import type { ToolContext } from "../../contract/tool.js";
import { digest } from "../../host/digest.js";
import { realLocation } from "../../host/paths.js";
import { decodeText } from "../../host/text/decode.js";
import type { Draft } from "../draft.js";
import { seenFiles } from "../seen-files.js";
import { runTextJob } from "../text-jobs.js";
import { unreadLines } from "../unread-lines.js";
import type { Judgement } from "./judge-text.js";

/** Characters, above which judging a text could keep the server from answering. */
const THREAD_ABOVE = 500_000;

/** Formats that plain text can never be, by the name that their files have. */
const DOCUMENT =
  /\.(?:doc[xm]?|xls[xmb]?|ppt[xm]?|od[tspg]|epub|pages|numbers|png|jpe?g|gif|webp|ico|zip|jar|gz|sqlite3?|parquet)$/i;
/** These can be all ASCII, and be written as such. */
const SIGNATURES = ["%PDF-", "{\\rtf"];

/** Refuses content that is plainly not the whole of the file that it would replace, and warns of what is doubtful. */
export async function guardOverwrite(draft: Draft, path: string, content: string, context: ToolContext): Promise<void> {
  const old = draft.bytesToReplace(path);
  if (!old?.length || content.length > MAX_FILE_BYTES) return;
  const real = realLocation(context.resolve(path));
  const name = context.display(path);
  const { refusal, doubts } = await judge(old, content, real, name, context);
  if (doubts.length > 0) draft.warnings.push(`${doubts.join(" ")} If that is not meant, undo.`);
  if (!refusal) return;
  // A right hash also lifts the conflict for an outside change, so it is not handed to a caller who has missed one.
  const hash = digest(old);
  const isCurrent = (context.use(seenFiles).hash(real) ?? hash) === hash;
  const override = isCurrent ? `pass expected_hash: "${hash}"` : "read the file again first: it has changed";
  const message = `${name} was not overwritten: ${refusal.reason}. Nothing was written.`;
  throw new ToolError("conflict", message, `${refusal.hint} If the content is meant as it is, ${override}.`);
}

async function judge(
  old: Buffer,
  content: string,
  real: string,
  name: string,
  context: ToolContext,
): Promise<Judgement> {
  const start = old.toString("latin1", 0, 16);
  const signature = SIGNATURES.find((each) => start.startsWith(each));
  if (signature && content.startsWith(signature)) return { doubts: [] };
  const text = old.length > MAX_FILE_BYTES ? undefined : (await decodeText(old))?.text;
  const isBinary = text === undefined && (old.length <= MAX_FILE_BYTES || old.subarray(0, 8192).includes(0));
  if (signature || (DOCUMENT.test(real) && (isBinary || start.startsWith("PK\x03\x04")))) {
    const hint = "Write the text to a new file, or make the document with a program that knows its format.";
    return { refusal: { reason: "it is not a plain text file, and the content is plain text", hint }, doubts: [] };
  }
  if (text === undefined) return { doubts: isBinary ? [`${name} was a binary file, and is now text.`] : [] };
  // A one-shot call cannot know what its caller has read.
  const unread = context.session.oneShot ? [] : context.use(unreadLines).of(real, context.use(seenFiles));
  const options = { large: text.length + content.length > THREAD_ABOVE, signal: context.signal };
  return runTextJob("judgeText", { name, old: text, content, unread }, options);
}
