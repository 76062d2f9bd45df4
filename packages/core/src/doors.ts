// What the adapters share besides the public API. It is not exported to users.
export { messageOf, systemCode } from "./contract/errors.js";
export { argumentsOf, formatHelp, formatType } from "./contract/help.js";
export * from "./contract/limits.js";
export { isRecord } from "./contract/schema.js";
export { VERSION } from "./contract/version.js";
export * from "./contract/wording.js";
export { ensurePrivateFolder } from "./host/state-folder.js";
export { failure } from "./pipeline/results.js";
export { refuseSelfApproval } from "./policy/approvals.js";
