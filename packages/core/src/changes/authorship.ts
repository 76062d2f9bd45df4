import { join, resolve } from "node:path";
import type { ToolContext } from "../contract/tool.js";
import { repositoryTop, textOrEmpty } from "../host/paths.js";
import type { Owner } from "./journal/checkpoints.js";
import type { ChangeFacts } from "./journal/record.js";

type Author = Pick<ToolContext, "workspace" | "session">;

export const ownerOf = ({ workspace, session }: Author): Owner => ({
  workspace,
  session: session.oneShot ? null : session.id,
});

/** Who makes a change, and where. */
export function authorshipOf(author: Author & Pick<ToolContext, "tool">) {
  return { tool: author.tool, ...ownerOf(author), parent: author.session.parent, branch: branchOf(author.workspace) };
}

export function isOwnChange(change: ChangeFacts, { session, workspace }: Owner, { subAgents = false } = {}): boolean {
  const isOwn = change.session === session || (subAgents && change.parent === session);
  return isOwn && (session !== null || change.workspace === workspace);
}

/** Read from HEAD itself, as starting git would double the cost of an edit. Undefined if on no branch. */
export function branchOf(folder: string): string | undefined {
  const top = repositoryTop(folder);
  if (top === undefined) return undefined;
  const linked = /^gitdir: (.*)/.exec(textOrEmpty(join(top, ".git")))?.[1];
  return /^ref: refs\/heads\/(.*)/.exec(textOrEmpty(resolve(top, linked ?? ".git", "HEAD")))?.[1];
}
