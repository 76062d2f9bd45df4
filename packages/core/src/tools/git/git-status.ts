import * as z from "zod";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { groupDigits, onOneLine } from "../../contract/wording.js";
import type { Status, StatusEntry } from "../../engines/git/status.js";
import { readEffects } from "./effects.js";
import { entryLine, entryOutput, shortHash } from "./entries.js";

const MAX_LISTED = 100;
/** A new folder with more files than this is one line. */
const MAX_PER_NEW_FOLDER = 20;

export class GitStatus extends BaseTool<object, Status> {
  readonly definition = {
    name: "git_status",
    description: "Show the branch and the staged, unstaged, untracked and conflicted files.",
    parameters: z.object({}),
    output: () => {
      const [entries, name] = [z.array(entryOutput()), z.string().nullable()];
      const lists = { staged: entries, unstaged: entries, untracked: entries, conflicted: entries };
      return z.object({
        branch: name,
        head: name,
        upstream: name,
        ahead: z.int(),
        behind: z.int(),
        ...lists,
        operation: name,
      });
    },
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: [
        "It covers the whole repository, also from a subfolder. `branch` is null when HEAD is detached, and `head` before the first commit.",
        "`operation` names a merge, rebase, cherry-pick, revert, am or bisect that is under way.",
        `The text lists up to ${MAX_LISTED} files of each kind; the data has all of them.`,
      ],
      example: {},
    },
  };

  override effects() {
    return readEffects();
  }

  async execute(_args: object, context: ToolContext) {
    const { Git, describeStatus } = await import("../../engines/git/index.js");
    return describeStatus(new Git(context));
  }

  override render(status: Status): string {
    const sections = [
      section("Conflicted", status.conflicted.map(entryLine)),
      section("Staged", status.staged.map(entryLine)),
      section("Unstaged", status.unstaged.map(entryLine)),
      section("Untracked", untrackedLines(status.untracked)),
    ].filter(Boolean);
    return [headline(status), ...(sections.length > 0 ? sections : ["The working tree is clean."])].join("\n");
  }
}

function headline({ branch, head, upstream, ahead, behind, operation }: Status): string {
  const facts = [
    branch === null ? `HEAD is detached at ${shortHash(head ?? "")}` : `On branch ${branch}`,
    head === null && "no commit yet",
    upstream && `tracking ${upstream}`,
    ahead > 0 && `${ahead} ahead`,
    behind > 0 && `${behind} behind`,
    operation && `${operation} under way`,
  ];
  return `${facts.filter(Boolean).join(", ")}.`;
}

function section(title: string, lines: string[]): string {
  if (lines.length === 0) return "";
  const more = lines.length > MAX_LISTED ? [`… and ${groupDigits(lines.length - MAX_LISTED)} more`] : [];
  return [`${title}:`, ...lines.slice(0, MAX_LISTED), ...more].join("\n  ");
}

/** A folder that nobody has ignored yet, such as node_modules, must not crowd out the files that matter. */
function untrackedLines(entries: StatusEntry[]): string[] {
  const folderOf = ({ path }: StatusEntry) => path.slice(0, path.indexOf("/") + 1);
  const sizes = new Map<string, number>();
  for (const folder of entries.map(folderOf)) sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  const lines = entries.map((entry) => {
    const folder = folderOf(entry);
    const size = sizes.get(folder) ?? 0;
    return folder && size > MAX_PER_NEW_FOLDER
      ? `${groupDigits(size)} files in ${onOneLine(folder)}`
      : onOneLine(entry.path);
  });
  return [...new Set(lines)];
}
