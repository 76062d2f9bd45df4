export type { Answer, ApprovalRequest, Approver, Decision, Effect, Plan } from "./contract/effects.js";
export { type ErrorCode, ToolError } from "./contract/errors.js";
export type { Diagnostic, Image, Progress, ToolData, ToolFailure, ToolResult, ToolSuccess } from "./contract/result.js";
export type { JsonSchema, PublishedObject, PublishedSchema } from "./contract/schema.js";
export type { CallOptions, ToolDescription, ToolListing, ToolSession } from "./contract/session.js";
export type { Mode, Permissions, Settings } from "./contract/settings.js";
export {
  BaseTool,
  type Preview,
  type Service,
  type ToolAnnotations,
  type ToolContext,
  type ToolDefinition,
  type ToolGuide,
} from "./contract/tool.js";
export * from "./engines/frameworks/index.js";
export type { PendingApproval } from "./policy/approvals.js";
export { createRegistry, type Registry, type RegistryOptions, type SessionOptions } from "./registry.js";
export type { Session } from "./session.js";
export * from "./tools/agent/index.js";
export * from "./tools/aider/index.js";
export * from "./tools/code/index.js";
export * from "./tools/files/index.js";
export * from "./tools/git/index.js";
export * from "./tools/radicle/index.js";
export * from "./tools/run/index.js";
export * from "./tools/search/index.js";
export * from "./tools/web/index.js";
