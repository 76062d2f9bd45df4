// An undo or a restore by a person: the write path, locks, rules and journal of an agent's, with their click as the yes.
import { reportedSteps } from "../../changes/change.js";
import type { Draft } from "../../changes/draft.js";
import { stageRestore } from "../../changes/undo/checkpoint.js";
import { stageUndo } from "../../changes/undo/undo.js";
import type { ConflictData } from "../../contract/console.js";
import type { ToolDefinition } from "../../contract/definition.js";
import { ToolError } from "../../contract/errors.js";
import { Queue } from "../../contract/queue.js";
import type { Session } from "../../contract/registry.js";
import type { ToolResult } from "../../contract/result.js";
import type { ToolContext } from "../../contract/tool.js";
import { count } from "../../contract/wording.js";
import { refuseSelfApproval } from "../../policy/approvals.js";
import { WritingTool } from "../../tools/writing-tool.js";
import { done, failure } from "../pipeline/results.js";
import type { ConsoleAccess } from "./access.js";
import { type Changes, ownerIdOf } from "./changes.js";
import type { Checkpoints } from "./checkpoints.js";
import type { Viewer } from "./viewer.js";

const CONFLICT_HINT = "Take back the later change first, or edit the file yourself.";
const UNSEEN_HINT = "Look at the diff as it is now, then restore again.";

interface Action {
  /** The tool that it counts as, for rules and in the journal. */
  tool: "undo" | "checkpoint";
  parent: string | null;
  workspace: string;
  /** The real paths that it may write. */
  paths: Set<string>;
  stage(draft: Draft, context: ToolContext): Promise<unknown>;
  laterChanges(): string[];
}

class StagedByPerson extends WritingTool<object> {
  readonly definition: ToolDefinition;
  /** Why planning failed. A result no longer has the lines of a conflict apart from its text. */
  refusal?: ToolError;

  constructor(private readonly action: Action) {
    super();
    this.definition = { name: action.tool, description: "", parameters: { type: "object", properties: {} } };
  }

  protected targets() {
    return [];
  }

  protected async plan(_: object, draft: Draft, context: ToolContext) {
    await this.action.stage(draft, context).catch((error) => {
      if (error instanceof ToolError) this.refusal = error;
      throw error;
    });
    return {};
  }
}

function refuseUnseen(newest: string | undefined, through: string | undefined): void {
  if (through === undefined || newest === through) return;
  const message = "The session has changed more since this diff was shown. Nothing was written.";
  throw new ToolError("conflict", message, UNSEEN_HINT);
}

export class TakeBack {
  readonly #turns = new Queue();
  /** Stays open until the next action, so that a slow check can still give its verdict. */
  #session?: Session;

  constructor(
    private readonly access: ConsoleAccess,
    private readonly sources: { viewer: Viewer; changes: Changes; checkpoints: Checkpoints },
  ) {}

  undo(id: string, shownPath?: string): Promise<ToolResult> {
    const { changes, viewer } = this.sources;
    return this.#act(() => {
      const change = changes.find(id);
      const path = shownPath === undefined ? undefined : viewer.place.resolve(shownPath);
      // The click approves only what the page has shown.
      if (path === undefined && changes.shownSteps(change).length < reportedSteps(change.steps).length) {
        const message = `Change ${id} also changed files outside this console's roots. Nothing was written.`;
        throw new ToolError(
          "denied",
          message,
          `Undo its files one at a time, or open a console on ${change.workspace}.`,
        );
      }
      if (path !== undefined && !changes.shownSteps(change).some((step) => step.path === path)) {
        throw new ToolError("not_found", `Change ${id} has no such file.`, "Take a path from its files.");
      }
      const paths = new Set(path === undefined ? change.steps.map((step) => step.path) : [path]);
      return {
        tool: "undo",
        parent: ownerIdOf(change),
        workspace: change.workspace,
        paths: new Set(change.steps.map((step) => step.path)),
        stage: (draft, context) => stageUndo({ id, path }, draft, context),
        laterChanges: () => changes.later(change.number, paths, () => false),
      };
    });
  }

  restore(id: string, through?: string): Promise<ToolResult> {
    const { changes, checkpoints } = this.sources;
    return this.#act(() => {
      const checkpoint = checkpoints.find(id);
      const { session, workspace } = checkpoint.owner;
      const since = checkpoints.changesSince(checkpoint);
      const own = new Set(since.map((change) => change.id));
      const paths = new Set(since.flatMap(({ steps }) => steps.map(({ path }) => path)));
      const stage: Action["stage"] = async (draft, context) => {
        const owner = { ...context.session, id: session ?? "", oneShot: session === null };
        try {
          await stageRestore(checkpoint.name, draft, { ...context, workspace, session: owner });
        } finally {
          // Afterwards, as the session may go on working, or move the name, while the restore is planned.
          const newest = checkpoints.changesSince(checkpoints.find(id)).at(-1);
          refuseUnseen(newest?.id, through);
        }
      };
      const laterChanges = () => changes.later(checkpoint.mark, paths, (change) => own.has(change.id));
      return { tool: "checkpoint", parent: session, workspace, paths, stage, laterChanges };
    });
  }

  close(): Promise<void> {
    return this.#turns.run(() => this.#session?.close());
  }

  #act(describe: () => Action): Promise<ToolResult> {
    refuseSelfApproval();
    return this.#turns.run(async () => {
      const action = describe();
      const { viewer } = this.sources;
      const tool = new StagedByPerson(action);
      const workspace = viewer.covers(action.workspace) ? action.workspace : viewer.place.cwd;
      await this.#session?.close();
      this.#session = this.access.openForPerson({ tool, parent: action.parent, workspace, approve: () => true });
      return this.#forPerson(await this.#session.call(action.tool, {}), action, tool.refusal);
    });
  }

  /** An agent's reply holds the diff, secrets included once they are approved, and hints that name tools. */
  #forPerson(result: ToolResult, action: Action, refusal?: ToolError): ToolResult {
    const { warnings } = result;
    if (result.success) {
      const { change_id, files } = result.data;
      const text = files.length > 0 ? `Changed ${count(files.length, "file")}.` : "No file needed changing.";
      return { ...done({ change_id, files }, text), warnings };
    }
    const { code, message, hint } = result.error;
    const extras = { warnings, limit: Infinity };
    if (code === "denied")
      return failure(new ToolError(code, message, "Start the server with other permissions."), extras);
    if (code !== "conflict" || hint === UNSEEN_HINT) return failure(new ToolError(code, message, hint), extras);
    const mayRead = this.sources.viewer.readRights();
    const lines = [...action.paths].every(mayRead) ? refusal?.detail : undefined;
    const data: ConflictData = { lines, later_changes: action.laterChanges() };
    const branchNote = /Change \S+ was made on the branch .*/.exec(hint ?? "")?.[0];
    const next = branchNote ?? (data.later_changes.length > 0 ? CONFLICT_HINT : "Look at the file as it is now.");
    return failure(new ToolError(code, message, next, { data }), extras);
  }
}
