import * as z from "zod";
import { offsetArgument } from "../../contract/paging.js";
import type { AnyTool, ToolContext } from "../../contract/tool.js";
import type { Commit } from "../../engines/git/history.js";
import type { Status } from "../../engines/git/status.js";
import { type DiffPage, renderDiffPage } from "../../tools/git/diff-view.js";
import type { ShowData } from "../../tools/git/git-show.js";
import * as git from "../../tools/git/index.js";
import { alias } from "../alias.js";

type Page = { offset?: number };

export function gitTools(): AnyTool[] {
  const [status, show, checkout] = [new git.GitStatus(), new git.GitShow(), new git.GitCheckout()];
  return [
    alias(status, { name: "git_status", render: (data: Status) => `Repository status:\n${status.render(data)}` }),
    alias<Page>(new git.ViewDiff(), {
      name: "git_diff_all",
      description: "Show all staged and unstaged changes against HEAD. Untracked files are not in it.",
      parameters: z.object({ offset: offsetArgument }),
      map: ({ offset }) => ({ type: "all", offset }),
      render: (data: DiffPage, args, context) => diffUnder("All changes (staged and unstaged):", data, args, context),
    }),
    alias<Page & { target: string }>(new git.ViewDiff(), {
      name: "git_diff",
      description: "Show how the working tree differs from target: a branch, tag or commit.",
      parameters: z.object({ target: z.string().min(1), offset: offsetArgument }),
      map: (args) => args,
      render: (data: DiffPage, args, context) => diffUnder(`Diff with ${args.target}:`, data, args, context),
    }),
    alias(new git.GitStageAndCommit(), {
      name: "git_stage_and_commit",
      render: ({ hash }, { files }) =>
        `${files?.length ? `Files ${files.join(", ")} staged successfully.` : "All changes staged successfully."}\nChanges committed successfully with hash ${hash}`,
    }),
    alias(new git.GitReset(), { name: "git_reset", render: () => "All staged changes reset" }),
    alias(new git.GitLog(), {
      name: "git_log",
      render: ({ commits }) => `Commit history:\n${commits.map(commitLines).join("\n")}`,
    }),
    alias(new git.GitCreateBranch(), {
      name: "git_create_branch",
      render: ({ branch, base, current }) =>
        `Created branch '${branch}' from '${base}'${current === branch ? ", and switched to it" : ""}`,
    }),
    alias<{ branch_name: string }>(checkout, {
      name: "git_checkout",
      render: ({ branch }, args) => (branch ? `Switched to branch '${branch}'` : checkout.render({ branch }, args)),
    }),
    alias<Page & { revision: string }>(show, {
      name: "git_show",
      render: (data: ShowData, args, context) =>
        "commit" in data && !args.offset
          ? diffUnder(commitLines(data.commit), data, args, context)
          : show.render(data, args, context),
    }),
  ];
}

function diffUnder(heading: string, page: DiffPage, { offset = 0 }: Page, { budget }: ToolContext): string {
  return `${heading}\n${renderDiffPage(page, offset, budget - heading.length)}`;
}

function commitLines({ hash, author, date, message }: Commit): string {
  return `Commit: ${hash}\nAuthor: ${author}\nDate: ${date.replace("T", " ")}\nMessage: ${message}\n`;
}
