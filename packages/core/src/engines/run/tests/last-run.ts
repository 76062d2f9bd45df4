import path from "node:path";
import type { Service, ToolContext } from "../../../contract/tool.js";
import { readState, workspaceFolder, writeState } from "../../../host/state-folder.js";
import type { TestId } from "./failure.js";

/** What `failed` needs of the last run. */
export interface LastRun {
  version: 1;
  target: string;
  name?: string;
  args: string[];
  /** Absent if the failures are not all that is left to run, as after a build error or a crash. */
  failures?: (TestId & { runner: string })[];
}

const IN_SESSION: Service<Map<string, LastRun>> = { scope: "session", create: () => new Map() };

const fileOf = ({ settings, workspace }: ToolContext) =>
  path.join(workspaceFolder(settings.home, workspace), "last-test-run.json");

/** The session's own, else the workspace's: each call of the CLI is a session. */
export const recallRun = (context: ToolContext): LastRun | undefined =>
  context.use(IN_SESSION).get(context.workspace) ?? readState<LastRun>(fileOf(context), 1);

export function rememberRun(run: LastRun, context: ToolContext): void {
  context.use(IN_SESSION).set(context.workspace, run);
  try {
    writeState(fileOf(context), run);
  } catch {
    // The results matter more than a later session's `failed`.
  }
}
