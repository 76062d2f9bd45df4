import type { AnyTool } from "../contract/tool.js";
import * as agent from "./agent/index.js";
import * as aider from "./aider/index.js";
import * as code from "./code/index.js";
import * as files from "./files/index.js";
import * as git from "./git/index.js";
import * as radicle from "./radicle/index.js";
import * as run from "./run/index.js";
import * as search from "./search/index.js";
import * as web from "./web/index.js";

/** Every class that a toolset's index exports is a built-in tool. */
const TOOLSETS: Record<string, Record<string, new () => AnyTool>> = {
  files,
  search,
  code,
  run,
  git,
  web,
  agent,
  aider,
  radicle,
};

export const MINIMAL_TOOLS = [
  "file_read",
  "file_edit",
  "file_write",
  "apply_patch",
  "glob_search",
  "grep_search",
  "shell_exec",
  "shell_job",
];

export function builtInTools(): { toolset: string; tool: AnyTool }[] {
  return Object.entries(TOOLSETS).flatMap(([toolset, classes]) =>
    Object.values(classes)
      .map((Tool) => ({ toolset, tool: new Tool() }))
      .sort((a, b) => (a.tool.definition.name < b.tool.definition.name ? -1 : 1)),
  );
}
