// Every value goes in as --flag=value, the only form in which rad takes one that starts with a dash.
import { ToolError } from "../../contract/errors.js";
import { shorten } from "../../contract/wording.js";
import type { Rad } from "./rad.js";
import { fullId, type IssueStatus, readIssue } from "./read-issues.js";

export interface NewIssue {
  title: string;
  description?: string;
  labels?: string[];
}

export async function createIssue(rad: Rad, { title, description = "", labels = [] }: NewIssue): Promise<string> {
  if (!title.trim() || /\p{Cc}/u.test(title.trim())) {
    throw new ToolError("invalid_arguments", "title must be one line, and not blank.", "Put the rest in description.");
  }
  checkLabels(labels);
  const output = await rad.issue("open", [`--title=${title.trim()}`, `--description=${description}`]);
  const id = parseId(output, /^│ Issue +([0-9a-f]{40,64}) /m);
  // A second step, since releases of rad differ on the flag that labels a new issue.
  try {
    await label(rad, id, labels);
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    // Not a failure: the caller would try again, and open the issue twice.
    rad.caller.warn(`The issue was created without its labels. ${error.message} ${error.hint}`);
  }
  return id;
}

export async function addComment(rad: Rad, issueId: string, body: string): Promise<string> {
  if (!body.trim()) throw new ToolError("invalid_arguments", "body is blank.", "Send the comment's text.");
  const id = await fullId(rad, issueId);
  // Not `rad issue comment`, which trims the text and drops anything between <!-- and -->.
  const action = { type: "comment", body: body.replace(/\p{Surrogate}/gu, "\uFFFD"), replyTo: id };
  return parseId(await rad.cob("update", [`--object=${id}`, "--message=Comment"], action), /^([0-9a-f]{40,64})$/m);
}

/** Returns all of the issue's labels afterwards. */
export async function addLabels(rad: Rad, issueId: string, labels: string[]): Promise<string[]> {
  checkLabels(labels);
  const issue = await readIssue(rad, issueId);
  const added = labels.filter((each) => !issue.labels.includes(each));
  await label(rad, issue.id, added);
  return [...new Set([...issue.labels, ...added])].sort();
}

export async function setStatus(rad: Rad, issueId: string, status: IssueStatus): Promise<void> {
  const issue = await readIssue(rad, issueId);
  if (issue.status !== status) await rad.issue("state", [issue.id, `--${status}`]);
}

async function label(rad: Rad, id: string, labels: string[]): Promise<void> {
  if (labels.length > 0) await rad.issue("label", [id, ...labels.map((each) => `--add=${each}`)]);
}

function checkLabels(labels: string[]): void {
  const bad = labels.find((each) => !/^[^\s\p{Cc}]+$/u.test(each));
  if (bad === undefined) return;
  const message = `The label ${JSON.stringify(shorten(bad, 80))} is empty or holds white space.`;
  throw new ToolError("invalid_arguments", message, "Join its words with dashes, as in good-first-issue.");
}

function parseId(output: string, pattern: RegExp): string {
  const id = pattern.exec(output)?.[1];
  if (id) return id;
  const hint = "Do not repeat the call: read the issues to find it.";
  throw new ToolError("unsupported", "rad succeeded, but printed no id that we can read.", hint, { detail: output });
}
