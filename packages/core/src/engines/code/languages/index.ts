import type { ToolContext } from "../../../contract/tool.js";
import { Languages } from "./backend.js";
import { languageServers } from "./lsp/backend.js";
import { treeSitter } from "./tree-sitter/backend.js";
import { typescript } from "./typescript/backend.js";

export { locationOf } from "./sources.js";

/** The most exact backend first. Each is made for one call, and keeps what must last in a service. */
export function languagesOf(context: ToolContext): Languages {
  const { backends, checkAdvice, symbolAdvice } = languageServers(context);
  return new Languages([...backends, typescript(context), treeSitter(context, checkAdvice)], symbolAdvice);
}
