import type { Session, ToolDescription } from "@devtools-kit/core";
import type { Tool } from "@modelcontextprotocol/server";

export function listTools(session: Session, structured: boolean): Tool[] {
  return session.list().flatMap(({ name }) => {
    const tool = session.describe(name);
    return tool ? [toMcpTool(tool, structured)] : [];
  });
}

function toMcpTool(tool: ToolDescription, structured: boolean): Tool {
  const annotations = hintsOf(tool.annotations);
  const outputSchema = structured ? tool.output : undefined;
  return {
    name: tool.name,
    description: tool.description,
    inputSchema: tool.parameters as Tool["inputSchema"],
    ...(outputSchema && { outputSchema }),
    annotations,
  };
}

/** A model pays for the list, so a hint that only repeats the protocol's default is left out. */
function hintsOf({ readOnly, destructive, idempotent, openWorld }: ToolDescription["annotations"]) {
  return {
    readOnlyHint: readOnly,
    ...(!readOnly && !destructive && { destructiveHint: false }),
    ...(!readOnly && idempotent && { idempotentHint: true }),
    ...(!openWorld && { openWorldHint: false }),
  };
}

export function instructionsFor({ roots, settings }: Session): string {
  const where =
    roots.length === 0
      ? "There is no workspace root yet: unless the client announces one, ask the user to restart the server with --root."
      : `Workspace ${roots.length === 1 ? "root" : "roots"}: ${roots.join(", ")}.`;
  return `${where} Permission mode: ${settings.mode}. A failure gives a code and a hint; follow the hint.`;
}
