import type { AnyTool, Profile } from "../contract/tool.js";
import * as radicle from "../tools/radicle/index.js";
import { alias } from "./alias.js";

const METHOD_NOT_FOUND = -32601;
const INVALID_PARAMS = -32602;

/** That server's own tool names are not published, so these are ours, with its JSON replies and error codes. */
export function radicleMcpProfile(): Profile {
  const inJson = (tool: AnyTool) =>
    // JSON that is cut to fit would no longer parse.
    alias(tool, { name: tool.definition.name, render: (data) => JSON.stringify(data), unbudgeted: true });
  return {
    tools: Object.values(radicle).map((Tool) => inJson(new Tool())),
    mcp: { serverName: "radicle-mcp", unknownToolCode: METHOD_NOT_FOUND, invalidArgumentsCode: INVALID_PARAMS },
  };
}
