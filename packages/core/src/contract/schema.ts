/** JSON Schema. Only the keywords that we read are spelt out. */
export interface JsonSchema {
  type?: string | readonly string[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: readonly string[];
  items?: JsonSchema;
  enum?: readonly unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  [keyword: string]: unknown;
}

/** A schema as it is published: one type, and only keywords that every model vendor takes. */
export type PublishedSchema = {
  type: string;
  description?: string;
  properties?: Record<string, PublishedSchema>;
  required?: string[];
  items?: PublishedSchema;
  enum?: string[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
};

export type PublishedObject = PublishedSchema & { type: "object"; properties: Record<string, PublishedSchema> };

/** Every tool takes it as `repo_path`. */
export const REPO_PATH_SCHEMA = { type: "string", description: "Directory to work in." } satisfies PublishedSchema;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
