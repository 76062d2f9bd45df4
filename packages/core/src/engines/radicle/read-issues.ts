import { ToolError } from "../../contract/errors.js";
import { someOf } from "../../contract/wording.js";
import { ID_HINT, idPrefix } from "./issue-id.js";
import type { Rad } from "./rad.js";

export type IssueStatus = "open" | "closed" | "solved";

export interface Comment {
  id: string;
  author: string;
  /** ISO 8601. */
  time: string;
  body: string;
  /** Left out for a reply to the issue itself. */
  reply_to?: string;
}

export interface IssueSummary {
  id: string;
  title: string;
  status: IssueStatus;
  labels: string[];
  author: string;
}

/** The first comment is the description. */
export type Issue = IssueSummary & { comments: Comment[] };

/** As `rad cob show` prints it. A redacted comment is null. */
interface StoredIssue {
  title: string;
  labels: string[];
  state: { status: "open" | "closed"; reason?: string };
  thread: {
    comments: Record<string, { author: string; body: string; replyTo?: string; edits: { timestamp: number }[] } | null>;
    timeline: string[];
  };
}

/** Keeps a command line well within every system's limit. */
const IDS_PER_RUN = 200;

/** Newest first. A solved issue is a closed one too. */
export async function listIssues(rad: Rad, wanted: IssueStatus | "all"): Promise<IssueSummary[]> {
  const ids = await issueIds(rad);
  const issues: Issue[] = [];
  for (let at = 0; at < ids.length; at += IDS_PER_RUN)
    issues.push(...(await show(rad, ids.slice(at, at + IDS_PER_RUN))));
  const opened = (issue: Issue) => Date.parse(issue.comments[0]?.time ?? "") || 0;
  return issues
    .filter(({ status }) => wanted === "all" || wanted === status || (wanted === "closed" && status === "solved"))
    .sort((a, b) => opened(b) - opened(a))
    .map(({ comments: _, ...summary }) => summary);
}

export async function readIssue(rad: Rad, givenId: string): Promise<Issue> {
  const [issue] = await show(rad, [await fullId(rad, givenId)]);
  return issue as Issue;
}

/** Matched against the issues alone: rad would take any git revision, such as a commit that starts the same. */
export async function fullId(rad: Rad, given: string): Promise<string> {
  const start = idPrefix(given);
  const [id, ...others] = (await issueIds(rad)).filter((each) => each.startsWith(start));
  if (!id) throw new ToolError("not_found", `There is no issue ${start}.`, ID_HINT);
  if (others.length === 0) return id;
  throw new ToolError("ambiguous_match", `${start} fits ${someOf([id, ...others])}.`, "Give more of the id.");
}

async function issueIds(rad: Rad): Promise<string[]> {
  return (await rad.cob("list")).match(/^[0-9a-f]{40,64}$/gm) ?? [];
}

async function show(rad: Rad, ids: string[]): Promise<Issue[]> {
  const objects = ids.map((id) => `--object=${id}`);
  const output = await rad.cob("show", objects);
  // One line an issue, in the order asked for. The lines do not hold their ids.
  const lines = output.split("\n").filter((line) => line.startsWith("{"));
  return ids.map((id, index) => toIssue(id, JSON.parse(lines[index] ?? "")));
}

function toIssue(id: string, { title, labels, state, thread }: StoredIssue): Issue {
  const comments = [...new Set(thread.timeline)].flatMap((commentId): Comment[] => {
    const stored = thread.comments[commentId];
    if (!stored) return [];
    const { author, body, replyTo = id, edits } = stored;
    const time = new Date(edits[0]?.timestamp ?? 0).toISOString();
    return [{ id: commentId, author: `did:key:${author}`, time, body, ...(replyTo !== id && { reply_to: replyTo }) }];
  });
  const status = state.reason === "solved" ? "solved" : state.status;
  return { id, title, status, labels, author: comments[0]?.author ?? "", comments };
}
