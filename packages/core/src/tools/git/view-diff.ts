import * as z from "zod";
import { offsetArgument } from "../../contract/paging.js";
import { BaseTool, type ToolContext } from "../../contract/tool.js";
import { count, onOneLine, shorten, someOf } from "../../contract/wording.js";
import { type DiffPage, diffOutput, diffPage, renderDiffPage, summary, warnOfWithheld } from "./diff-view.js";
import { readEffects } from "./effects.js";

const parameters = z.object({
  type: z.string().default("working").describe("working, staged, all (against HEAD), a commit, or a..b."),
  target: z.string().optional().describe("Compare the working tree with this revision."),
  path: z.string().optional(),
  stat: z.boolean().optional().describe("Only line counts per file."),
  offset: offsetArgument,
  untracked: z.boolean().optional().describe("Show new files too."),
});
type Input = z.infer<typeof parameters>;

/** Git's own words for two of the types. */
const SYNONYMS = new Map([
  ["unstaged", "working"],
  ["cached", "staged"],
]);

const NO_CHANGES: Record<string, string> = {
  working: 'No unstaged changes to tracked files. type: "all" adds the staged ones.',
  staged: "Nothing is staged.",
  all: "No changes to tracked files.",
};

export class ViewDiff extends BaseTool<Input, DiffPage> {
  readonly definition = {
    name: "view_diff",
    description: "Show git changes as a diff.",
    parameters,
    pastPaths: true,
    output: () =>
      z.object({
        ...diffOutput(),
        untracked: z.array(z.string()).optional().describe("The new files that are left out."),
      }),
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

  async execute({ type, target, path, stat, offset = 0, untracked }: Input, context: ToolContext): Promise<DiffPage> {
    const { Git, readDiff } = await import("../../engines/git/index.js");
    const request = { type: SYNONYMS.get(type) ?? type, target, path, untracked };
    const whole = await readDiff(new Git(context), request);
    if (stat) return { ...whole, diff: "", truncated: false };
    warnOfWithheld(whole, context);
    return { ...whole, ...diffPage(whole, offset, context.budget - untrackedNote(whole, offset).length) };
  }

  override render(page: DiffPage, { type, target, offset = 0 }: Input, { budget }: ToolContext): string {
    const note = untrackedNote(page, offset);
    const room = budget - note.length;
    if (page.files.length === 0)
      return (
        ((target === undefined && Object.hasOwn(NO_CHANGES, type) && NO_CHANGES[type]) || "No differences.") + note
      );
    return (page.diff ? renderDiffPage(page, offset, room) : summary(page.files, room)) + note;
  }
}

function untrackedNote({ untracked }: Pick<DiffPage, "untracked">, offset: number): string {
  if (!untracked || offset > 0) return "";
  const names = someOf(
    untracked.map((name) => shorten(onOneLine(name), 80)),
    3,
  );
  return `\nNot shown: ${count(untracked.length, "untracked file")} (${names}). view_diff with untracked: true shows new files.`;
}
