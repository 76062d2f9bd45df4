import { ToolError } from "../../../../contract/errors.js";
import { Queue } from "../../../../host/waiting.js";
import { serveWorker } from "../../../../host/worker.js";
import { type SourceText, searchDefinitions, type WordSearch } from "../sources.js";
import { checkScripts, warm } from "./check.js";
import { parseAlone, syntaxErrors } from "./errors.js";
import { moveFile, organizeImports } from "./imports.js";
import { definitionsOf, referencesOf } from "./navigate.js";
import { outlineScript } from "./outline.js";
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

const outline = ({ path, text }: SourceText) => outlineScript(parseAlone(path, text));

function parse(file: SourceText) {
  const parsed = unlessTooDeep(() => ({ definitions: outline(file), errors: syntaxErrors(file.path, file.text) }));
  if (parsed) return parsed;
  throw new ToolError("unsupported", "The code is nested too deeply to be parsed.", "Use grep_search and file_read.");
}

const methods = {
  warm: queued(warm),
  check: queued(checkScripts),
  definitions: queued(definitionsOf),
  references: queued(referencesOf),
  rename: queued(rename),
  moveFile: queued(moveFile),
  organizeImports: queued(organizeImports),
  search: (search: WordSearch) => searchDefinitions(search, async (file) => unlessTooDeep(() => outline(file)) ?? []),
  parse,
};

export type TypeScriptMethods = typeof methods;

serveWorker(methods);
