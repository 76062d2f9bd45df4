import { serveWorker } from "../../host/worker.js";
import type { CheckRequest } from "../check/findings.js";
import { checkScripts, warm } from "./check.js";
import { Workspace } from "./workspace.js";

const workspaces = new Map<string, Workspace>();
let queue: Promise<unknown> = Promise.resolve();

/** One request at a time: each points the projects at its own view of the disk. */
function inTurn<Input, Output>(work: (input: Input, workspace: Workspace) => Output) {
  return (input: Input & { root: string }) => {
    const result = queue.then(async () => {
      const workspace = workspaces.get(input.root) ?? new Workspace(input.root);
      workspaces.set(input.root, workspace);
      workspace.lookAgain();
      return await work(input, workspace);
    });
    queue = result.catch(() => {});
    return result;
  };
}

const methods = {
  warm: inTurn(({ path }: { path: string }, workspace) => warm(path, workspace)),
  check: inTurn((request: CheckRequest, workspace) => checkScripts(request, workspace)),
};

export type TypeScriptMethods = typeof methods;

serveWorker(methods);
