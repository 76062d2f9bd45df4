export const FORMATS = ["json", "jsonc", "json5", "yaml", "toml", "env"] as const;
export type Format = (typeof FORMATS)[number];

export interface Side {
  /** For messages: `before`, or `before (config.yaml)`. */
  label: string;
  text: string;
  path?: string;
}

export interface DiffRequest {
  before: Side;
  after: Side;
  format?: Format;
  ignoreOrder: boolean;
}

export interface ValueChange {
  type: "added" | "removed" | "modified";
  path: string;
  old_value?: unknown;
  new_value?: unknown;
  /** Given where JSON cannot hold the value, which is then spelt as a string. */
  old_type?: string;
  new_type?: string;
}

export interface Comparison {
  changes: ValueChange[];
  summary: Record<ValueChange["type"], number>;
  similarity: number;
  truncated: boolean;
}

export interface DiffData extends Comparison {
  format: Format;
  /** Given where the two sides differ in format. */
  after_format?: Format;
}
