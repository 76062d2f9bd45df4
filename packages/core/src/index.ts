export type { PublicDraft as Draft } from "./changes/draft.js";
export type { Alias, AliasContext, Aliases } from "./contract/aliases.js";
export { defineTool } from "./contract/define-tool.js";
export type { CommandLine, ToolAnnotations, ToolDefinition, ToolGuide } from "./contract/definition.js";
export type { Answer, ApprovalRequest, Approver, Decision, Effect, PendingApproval, Plan } from "./contract/effects.js";
export { type ErrorCode, ToolError } from "./contract/errors.js";
export type { ToolEvent } from "./contract/events.js";
export type { Middleware, MiddlewareCall } from "./contract/middleware.js";
export type { Registry, RegistryOptions, Session, SessionLimits, SessionOptions } from "./contract/registry.js";
export type {
  ChangedFile,
  Diagnostic,
  Image,
  Progress,
  ToolData,
  ToolFailure,
  ToolResult,
  ToolSuccess,
} from "./contract/result.js";
export type { JsonSchema, PublishedObject, PublishedSchema } from "./contract/schema.js";
export type { CallOptions, ToolDescription, ToolListing, ToolSession } from "./contract/session.js";
export type { Mode, Permissions, Settings } from "./contract/settings.js";
export {
  BaseTool,
  type CustomTools,
  type Preview,
  type Service,
  type ToolContext,
} from "./contract/tool.js";
export type { TypedResult, TypedTools } from "./contract/typed-tools.js";
export * from "./frameworks/index.js";
export { createRegistry } from "./runtime/registry.js";
export * from "./tools/agent/index.js";
export * from "./tools/aider/index.js";
export * from "./tools/code/index.js";
export * from "./tools/files/index.js";
export * from "./tools/git/index.js";
export * from "./tools/radicle/index.js";
export * from "./tools/run/index.js";
export * from "./tools/search/index.js";
export type { BuiltInTools } from "./tools/typed.js";
export * from "./tools/web/index.js";
export { type ChangeData, WritingTool } from "./tools/writing-tool.js";
