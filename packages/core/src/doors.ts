// What the adapters share besides the public API. It is not exported to users.
export { messageOf, systemCode } from "./contract/errors.js";
export { argumentsOf } from "./contract/help.js";
export * from "./contract/limits.js";
export { isRecord, REPO_PATH_SCHEMA } from "./contract/schema.js";
export { MODES } from "./contract/settings.js";
export { VERSION } from "./contract/version.js";
export * from "./contract/wording.js";
export type { Finding } from "./doctor.js";
export { shellQuote } from "./host/process/quote.js";
export { replaceFile } from "./host/replace-file.js";
export { ensurePrivateFolder } from "./host/state-folder.js";
export { Queue } from "./host/waiting.js";
export { fromJson } from "./pipeline/forgive.js";
export { cut, done, failure } from "./pipeline/results.js";
export { isInsideTool, refuseSelfApproval } from "./policy/approvals.js";

/** For `devtools doctor`. Loaded on use, as it brings engines with it. */
export const loadDoctor = () => import("./doctor.js");
export { BuildIndex } from "./tools/search/build-index.js";
