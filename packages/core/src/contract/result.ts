import type { ErrorCode } from "./errors.js";

export interface Image {
  mime_type: string;
  base64: string;
  /** A smaller copy, if this one is over what model vendors accept. MCP and the framework adapters send it instead. */
  for_model?: { mime_type: string; base64: string };
}

/** What a tool returns for programs. Its fields are listed per tool in docs/tools.md. */
// biome-ignore lint/suspicious/noExplicitAny: the tool is chosen by a string, so callers name the fields they expect
export type ToolData = Record<string, any>;

export interface ToolSuccess {
  success: true;
  data: ToolData;
  /** What a model reads, warnings included. */
  text: string;
  warnings: string[];
  images?: Image[];
}

export interface ToolFailure {
  success: false;
  error: { code: ErrorCode; message: string; hint?: string };
  data?: ToolData;
  /** What a model reads, code and hint included. */
  text: string;
  warnings: string[];
}

export type ToolResult = ToolSuccess | ToolFailure;

/** The fields of a result that may have a next page. */
export interface Paged {
  truncated: boolean;
  next_offset?: number;
}

export interface Progress {
  current: number;
  total?: number;
  message?: string;
  /** Set on the first report of a call that expects to be slow, so that a display need not wait to show it. */
  estimate_ms?: number;
}

export interface ChangedFile {
  path: string;
  action: "created" | "modified" | "deleted" | "moved";
  /** Of the new content. Null for a deleted file, a link or a folder. */
  hash: string | null;
  from?: string;
}

/** An error in a source file, as a checker reports it. */
export interface Diagnostic {
  path: string;
  line: number;
  column: number;
  severity: "error" | "warning";
  code: string;
  message: string;
}
