import type { Effect } from "../../contract/effects.js";
import type { ToolError } from "../../contract/errors.js";
import type { ToolData } from "../../contract/result.js";
import type { AnyTool, ToolContext } from "../../contract/tool.js";

/** A call whose arguments are checked and whose declared effects have passed the gate. */
export interface Execution {
  tool: AnyTool;
  args: ToolData;
  effects: Effect[];
  context: ToolContext;
}

/** What a tool gave, before the warnings are added and the text is fitted to the budget. */
export type Outcome = { data: ToolData; text: string; error?: undefined } | { error: ToolError };

/** Our own middleware runs inside the user's and behind the gate, so the user's sees all that ours adds to a reply. */
export type ExecutionMiddleware = (execution: Execution, next: () => Promise<Outcome>) => Promise<Outcome>;
