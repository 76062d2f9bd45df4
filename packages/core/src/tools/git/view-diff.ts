import * as z from "zod";
import { offsetArgument } from "../../contract/paging.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { type DiffPage, diffOutput, diffPage, renderDiffPage, summary, warnOfWithheld } from "./diff-view.js";
import { readEffects } from "./effects.js";

const parameters = z.object({
  type: z.string().default("working").describe("working, staged, all (against HEAD), a commit, or a..b."),
  target: z.string().optional().describe("Compare the working tree with this revision."),
  path: z.string().optional(),
  stat: z.boolean().optional().describe("Only line counts per file."),
  offset: offsetArgument,
});
type Input = z.infer<typeof parameters>;

/** Git's own words for two of the types. */
const SYNONYMS = new Map([
  ["unstaged", "working"],
  ["cached", "staged"],
]);

const NO_CHANGES: Record<string, string> = {
  working: 'No unstaged changes. type: "all" adds the staged ones; git_status lists untracked files.',
  staged: "Nothing is staged.",
  all: "No changes to tracked files. git_status lists untracked ones.",
};

export class ViewDiff extends BaseTool<Input, DiffPage> {
  readonly definition = {
    name: "view_diff",
    description: "Show git changes as a diff. Untracked files are not in it.",
    parameters,
    output: () => z.object(diffOutput()),
    annotations: { readOnly: true, openWorld: false },
    guide: {
      notes: [
        "A commit is compared with its first parent. `main...topic` shows what topic has changed since it left main.",
        "A large diff starts with a line per file, then as much as fits. `offset` gets the rest, and `path` one file or folder.",
        "Secrets, and other files that file_read would not show, are listed in `files` as `withheld` and left out of `diff`.",
        "Names inside `diff` start at the repository's top, as git writes them.",
      ],
      example: { type: "staged", path: "src" },
    },
  };

  override effects({ path }: Input) {
    return readEffects(path);
  }

  async execute({ type, target, path, stat, offset = 0 }: Input, context: ToolContext): Promise<DiffPage> {
    const { Git, readDiff } = await import("../../engines/git/index.js");
    const request = { type: SYNONYMS.get(type) ?? type, target, path };
    const whole = await readDiff(new Git(context), request);
    if (stat) return { diff: "", files: whole.files, truncated: false };
    warnOfWithheld(whole, context);
    return diffPage(whole, offset, context.budget);
  }

  override render(page: DiffPage, { type, target, offset = 0 }: Input, { budget }: ToolContext): string {
    if (page.files.length === 0)
      return (target === undefined && Object.hasOwn(NO_CHANGES, type) && NO_CHANGES[type]) || "No differences.";
    return page.diff ? renderDiffPage(page, offset, budget) : summary(page.files, budget);
  }
}
