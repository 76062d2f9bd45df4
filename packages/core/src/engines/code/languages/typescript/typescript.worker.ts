import { ToolError } from "../../../../contract/errors.js";
import { Queue } from "../../../../contract/queue.js";
import { serveWorker } from "../../../../host/worker.js";
import { type SourceText, searchDefinitions, type WordSearch } from "../sources.js";
import { warm } from "./check.js";
import { continueCheck, startCheck } from "./check-steps.js";
import { syntaxErrors } from "./errors.js";
import { moveFile, organizeImports } from "./imports.js";
import { definitionsOf, implementationsOf, referencesOf, typeOf } from "./navigate.js";
import { rename } from "./rename.js";
import { Workspace } from "./workspace.js";

const workspaces = new Map<string, Workspace>();
const queue = new Queue();

/** One request at a time: each points the projects at its own view of the disk. */
function queued<Input, Output>(work: (input: Input, workspace: Workspace) => Output) {
  return (input: Input & { root: string }) =>
    queue.run(async () => {
      const workspace = workspaces.get(input.root) ?? new Workspace(input.root);
      workspaces.set(input.root, workspace);
      workspace.refresh();
      return await work(input, workspace);
    });
}

/** The compiler recurses, so absurd nesting overflows its stack. */
function unlessTooDeep<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

async function parse(file: SourceText) {
  const { outlineOf } = await import("./outline.js");
  const parsed = unlessTooDeep(() => ({ definitions: outlineOf(file), errors: syntaxErrors(file.path, file.text) }));
  if (parsed) return parsed;
  throw new ToolError("unsupported", "The code is nested too deeply to be parsed.", "Use grep_search and file_read.");
}

async function search(request: WordSearch) {
  const { outlineOf } = await import("./outline.js");
  return searchDefinitions(request, async (file) => unlessTooDeep(() => outlineOf(file)) ?? []);
}

const methods = {
  warm: queued(warm),
  startCheck: queued(startCheck),
  continueCheck: (id: string) => queue.run(() => continueCheck(id)),
  definitions: queued(definitionsOf),
  references: queued(referencesOf),
  implementations: queued(implementationsOf),
  type: queued(typeOf),
  rename: queued(rename),
  moveFile: queued(moveFile),
  organizeImports: queued(organizeImports),
  search,
  parse,
};

export type TypeScriptMethods = typeof methods;

serveWorker(methods);
