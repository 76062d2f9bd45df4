import type { ZodType } from "zod";
import type { JsonSchema } from "./schema.js";

/** The longer description, for `devtools help`, `system_info` and docs/tools.md. It costs a model no tokens. */
export interface ToolGuide {
  /** Uses, good practice and limits, one point each. */
  notes: string[];
  /** Arguments of a typical call. */
  example: Record<string, unknown>;
}

/** Hints for clients. A tool that gives none is taken to write, to destroy and to reach the outside world. */
export interface ToolAnnotations {
  readOnly?: boolean;
  destructive?: boolean;
  idempotent?: boolean;
  openWorld?: boolean;
}

export interface ToolDefinition {
  name: string;
  description: string;
  /** A zod object or JSON Schema. The order of its properties is the order of the CLI's positional arguments. */
  parameters: ZodType | JsonSchema;
  /** The shape of `data`. A function puts off building it until somebody asks, which keeps start-up short. */
  output?: ZodType | JsonSchema | (() => ZodType);
  guide?: ToolGuide;
  annotations?: ToolAnnotations;
}
