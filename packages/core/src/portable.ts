// The part of core that the remote client uses. None of it imports from Node.
export { plainAnswer } from "./contract/answer.js";
export { messageOf, ToolError } from "./contract/errors.js";
export * from "./contract/remote.js";
export { isRecord } from "./contract/schema.js";
export { typedTools } from "./contract/typed-tools.js";
export { VERSION } from "./contract/version.js";
export { cancelledError, failure, withWarning } from "./runtime/pipeline/results.js";
