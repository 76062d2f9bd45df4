// What the adapters share besides the public API. It is not exported to users.
export { messageOf, systemCode } from "./contract/errors.js";
export { argumentsOf } from "./contract/help.js";
export * from "./contract/limits.js";
export { isRecord, REPO_PATH_SCHEMA } from "./contract/schema.js";
export { MODES } from "./contract/settings.js";
export { VERSION } from "./contract/version.js";
export * from "./contract/wording.js";
export { shellQuote } from "./host/process/quote.js";
export { replaceFile } from "./host/replace-file.js";
export { ensurePrivateFolder } from "./host/state-folder.js";
export { Queue } from "./host/waiting.js";
export { isInsideTool, refuseSelfApproval } from "./policy/approvals.js";
export type { Finding } from "./runtime/doctor.js";
export { fromJson } from "./runtime/pipeline/forgive.js";
export { cut, done, failure } from "./runtime/pipeline/results.js";

/** For `devtools doctor`. Loaded on use, as it brings engines with it. */
export const loadDoctor = () => import("./runtime/doctor.js");
export { BuildIndex } from "./tools/search/build-index.js";
