import { parsePatch, type StructuredPatch } from "diff";
import type { FileName, FileSummary, Question } from "../../contract/console.js";
import type { ApprovalRequest, PendingApproval } from "../../contract/effects.js";
import { ToolError } from "../../contract/errors.js";
import { excerpt } from "../../contract/wording.js";
import { realLocation, resolvePath } from "../../host/paths.js";
import type { Approvals, PostedQuestion } from "../../policy/approvals.js";
import { maskSecrets } from "../../policy/mask-secrets.js";
import { type FilePatch, weightOf } from "./diff-pages.js";
import type { Viewer } from "./viewer.js";

const MAX_SHOWN_CHARACTERS = 50_000;

interface QuestionFile {
  summary: FileSummary;
  patch: FilePatch;
}

/** The open questions of a workspace, with the values of secret files hidden. */
export class Questions {
  constructor(
    private readonly viewer: Viewer,
    private readonly approvals: Approvals,
  ) {}

  list(): Question[] {
    // New questions join the end of those that wait, so that none moves under a pointer that is about to click.
    const turn = ({ waits_until, time }: PendingApproval) => (waits_until ? time : Number.MAX_SAFE_INTEGER);
    return this.#open()
      .sort((a, b) => turn(a) - turn(b))
      .map((question) => {
        const { workspace, cwd = workspace, rules, time, waits_until } = question;
        const { id, tool, reason, command, diff, arguments: args } = this.#masked(question);
        return {
          id,
          tool,
          reason,
          command: command && excerpt(command, MAX_SHOWN_CHARACTERS),
          arguments: command || diff ? undefined : excerpt(JSON.stringify(args, null, 2), MAX_SHOWN_CHARACTERS),
          has_diff: Boolean(diff),
          ...this.viewer.label(cwd),
          rules,
          time: new Date(time).toISOString(),
          waits_until: waits_until === undefined ? undefined : new Date(waits_until).toISOString(),
        };
      });
  }

  filesOf(id: string): QuestionFile[] {
    const question = this.#open().find(({ request }) => request.id === id);
    if (!question) throw new ToolError("not_found", "There is no such open question.", "It may be answered already.");
    const { diff = "" } = this.#masked(question);
    const files = new Map<string, QuestionFile>();
    for (const part of partsOf(diff)) {
      const name = nameOf(part);
      const file = files.get(name.path) ?? {
        summary: { ...name, revision: `${id}-${diff.length}` },
        patch: { parts: [], notes: [], bytes: weightOf(diff, [part]) },
      };
      file.patch.parts.push(part);
      files.set(name.path, file);
    }
    return [...files.values()];
  }

  #open(): PostedQuestion[] {
    return this.approvals.stored().filter(({ workspace }) => this.viewer.covers(workspace));
  }

  /** A stored question hides the files that are secret by name. A rule can make others so. */
  #masked({ request, workspace, cwd = workspace }: PostedQuestion): ApprovalRequest {
    const mayRead = this.viewer.readRights();
    const withheld = request.effects
      .flatMap((effect) => ("path" in effect ? realLocation(resolvePath(cwd, effect.path)) : []))
      .filter((path) => this.viewer.covers(path) && !mayRead(path));
    return maskSecrets(request, withheld);
  }
}

/** A user's tool can put any text in a question's diff. What is no patch is shown as it is. */
function partsOf(diff: string): StructuredPatch[] {
  try {
    const parts = parsePatch(diff);
    if (parts.every(({ oldFileName, newFileName }) => oldFileName ?? newFileName)) return parts;
  } catch {}
  const lines = diff.split("\n").map((line) => ` ${line}`);
  const hunk = { oldStart: 1, newStart: 1, oldLines: lines.length, newLines: lines.length, lines };
  const name = "What the tool would do";
  return diff ? [{ oldFileName: name, newFileName: name, oldHeader: "", newHeader: "", hunks: [hunk] }] : [];
}

function nameOf({ oldFileName = "", newFileName = "", isCreate, isDelete, isRename }: StructuredPatch): FileName {
  const [from, path] = [oldFileName.replace(/^a\//, ""), newFileName.replace(/^b\//, "")];
  if (isDelete || path === "/dev/null") return { path: from, action: "deleted" };
  if (isCreate || from === "/dev/null") return { path, action: "created" };
  return isRename ? { path, action: "moved", from } : { path, action: "modified" };
}
