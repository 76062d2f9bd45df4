// The part of core that the remote client and the console's page use. None of it imports from Node.

export { plainAnswer } from "./contract/answer.js";
export { badSignalError } from "./contract/call-options.js";
export * from "./contract/console.js";
export { messageOf, ToolError } from "./contract/errors.js";
export * from "./contract/remote.js";
export type { ToolFailure, ToolResult } from "./contract/result.js";
export { isRecord } from "./contract/schema.js";
export { typedTools } from "./contract/typed-tools.js";
export { VERSION } from "./contract/version.js";
export { count, DISGUISES, groupDigits, someOf } from "./contract/wording.js";
export { cancelledError, failure, withWarning } from "./runtime/pipeline/results.js";
