import type { ToolContext } from "../../../contract/tool.js";
import { Languages } from "./backend.js";
import { treeSitter } from "./tree-sitter/backend.js";
import { typescript } from "./typescript/backend.js";

export { locationOf } from "./sources.js";

/** The most exact first. Each is made for one call, and keeps what must last in a service. */
const BACKENDS = [typescript, treeSitter];

export const languagesOf = (context: ToolContext) => new Languages(BACKENDS.map((backend) => backend(context)));
