import { BaseTool } from "devtools-kit";

/** A third-party tool with no effects, made of the given parts. */
export function customTool({ name = "custom", parameters = { type: "object", properties: {} }, ...members } = {}) {
  const definition = { name, description: "A tool for a test.", parameters };
  return Object.assign(new (class extends BaseTool {})(), {
    definition,
    effects: () => [],
    execute: (args) => args,
    ...members,
  });
}
