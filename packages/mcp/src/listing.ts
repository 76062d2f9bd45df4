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
  const where = roots.length > 0 ? `Workspace roots: ${roots.join(", ")}.` : "There is no workspace root yet.";
  return [
    settings.roots?.length ? where : `${where} Roots that the client announces come first.`,
    `Relative paths start there. Permission mode: ${settings.mode}.`,
    "A failed call gives a code and a hint that says what to do next.",
  ].join(" ");
}
