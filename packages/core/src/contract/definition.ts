import type { ZodType } from "zod";
import type { Aliases } from "./aliases.js";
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

/** How a tool's command line differs from what its schema implies. */
export interface CommandLine {
  /** More flags, short if of one letter, each with what it sets: `context`, `output=files`, or "" for nothing. */
  flags?: Record<string, string>;
  /** The list that takes the words from `path` on, if they name several paths. */
  paths?: string;
  /** Arguments that hold a text, each with the one that takes a file instead. A word that names a file goes there. */
  orFile?: Record<string, string>;
  /** The first argument is a phrase, so a bare first word with more after it has probably lost its quotes. */
  phrase?: boolean;
}

export interface ToolDefinition {
  name: string;
  description: string;
  /** A zod object or JSON Schema. The order of its properties is the order of the CLI's positional arguments. */
  parameters: ZodType | JsonSchema;
  /** Other spellings of the arguments, which are understood and never listed. */
  aliases?: Aliases;
  commandLine?: CommandLine;
  /** Its paths may name files that are gone, as in a history. No file that is there is taken for one of them. */
  pastPaths?: boolean;
  /** The shape of `data`. A function puts off building it until somebody asks, which keeps start-up short. */
  output?: ZodType | JsonSchema | (() => ZodType);
  guide?: ToolGuide;
  annotations?: ToolAnnotations;
}
