import { journalFolders } from "../../changes/journal-paths.js";
import type { SavedRule, WorkspaceConsole } from "../../contract/console.js";
import { ToolError } from "../../contract/errors.js";
import type { Session } from "../../contract/registry.js";
import { VERSION } from "../../contract/version.js";
import { TodoList, todosFile } from "../../engines/agent/todo-list.js";
import { COMMAND_LIST } from "../../engines/run/command-list.js";
import { digest } from "../../host/digest.js";
import { announceConsole } from "../../host/open-consoles.js";
import { approvalsFolder } from "../../policy/approvals.js";
import { removeSavedRule, savedRules, savedRulesFile } from "../../policy/saved-rules.js";
import { waitingCalls } from "../../policy/waiting-calls.js";
import { consoleAccessOf } from "../session.js";
import { CallLog } from "./call-log.js";
import { Changes } from "./changes.js";
import { Checkpoints } from "./checkpoints.js";
import { commandDetail, commandSummary, commandsStamp } from "./commands.js";
import { Diffs } from "./diffs.js";
import { Questions } from "./questions.js";
import { stampsOf } from "./stamp.js";
import { TakeBack } from "./take-back.js";
import { Timeline } from "./timeline.js";
import { Viewer } from "./viewer.js";
import { Watcher } from "./watcher.js";

/** The console of a registry's roots. Throws if it has none. */
export function createConsole(registry: Session): WorkspaceConsole {
  const access = consoleAccessOf(registry);
  const viewer = new Viewer(access);
  const { home, roots } = viewer;
  const closing = new AbortController();
  const calls = new CallLog(viewer);
  const changes = new Changes(viewer, calls);
  const checkpoints = new Checkpoints(viewer, changes, calls);
  const questions = new Questions(viewer, access.approvals);
  const timeline = new Timeline(changes, checkpoints, calls);
  const diffs = new Diffs({ viewer, changes, checkpoints, questions }, closing.signal);
  const takeBack = new TakeBack(access, { viewer, changes, checkpoints });
  const commands = access.use(COMMAND_LIST);

  async function workspaces(): Promise<string[]> {
    await calls.refresh();
    return [...calls.workspaces];
  }

  const rulesOf = (workspace: string): SavedRule[] =>
    savedRules(home, workspace).map((rule) => ({
      id: digest(JSON.stringify([workspace, rule])),
      rule,
      ...viewer.label(workspace),
    }));

  const watcher = new Watcher({
    async stamps() {
      const all = await workspaces();
      return {
        timeline: `${calls.revision} ${stampsOf(...journalFolders(home))}`,
        questions: `${stampsOf(approvalsFolder(home))} ${waitingCalls(home).map(({ file }) => file)}`,
        rules: stampsOf(...all.map((workspace) => savedRulesFile(home, workspace))),
        todos: stampsOf(...all.map((workspace) => todosFile(home, workspace))),
        commands: commandsStamp(commands),
      };
    },
    open() {
      const withdraw = announceConsole(home, roots);
      commands.keepEnded(true);
      return () => {
        withdraw();
        commands.keepEnded(false);
        changes.forget();
        diffs.forget();
      };
    },
  });

  return {
    facts: () => ({ version: VERSION, roots, mode: viewer.inForce.settings.mode }),
    timeline: (query) => timeline.page(query),
    sessions: () => timeline.sessions(),
    async change(id) {
      await calls.refresh();
      return changes.detail(id);
    },
    async checkpoint(id) {
      await calls.refresh();
      const checkpoint = checkpoints.find(id);
      const since = checkpoints.changesSince(checkpoint);
      const not_undoable = [...new Set(since.flatMap(({ unkept = [] }) => unkept))];
      const doubtful = changes.doubtfulFiles(since);
      return { ...checkpoints.entry(checkpoint), changes: since.length, not_undoable, doubtful };
    },
    files: (subject, offset) => diffs.files(subject, offset),
    diff: (subject, path, offset) => diffs.page(subject, path, offset),
    undo: (id, path) => takeBack.undo(id, path),
    restore: (id, through) => takeBack.restore(id, through),
    questions: () => questions.list(),
    rules: async () => (await workspaces()).flatMap(rulesOf),
    async removeRule(id) {
      for (const workspace of await workspaces()) {
        const found = rulesOf(workspace).find((rule) => rule.id === id);
        if (!found) continue;
        await removeSavedRule(home, workspace, found.rule);
        return found;
      }
      throw new ToolError("not_found", "There is no such saved rule.", "It may have been taken back already.");
    },
    todos: async () =>
      (await workspaces()).flatMap((workspace) =>
        new TodoList(home, workspace, closing.signal).read().map((todo) => ({ ...todo, ...viewer.label(workspace) })),
      ),
    commands: () => commands.all().map(commandSummary),
    command: (id) => commandDetail(commands, id),
    watch: (signal) => watcher.watch(signal),
    async close() {
      watcher.stop();
      await takeBack.close();
      closing.abort();
    },
  };
}
