// What the doors share besides the public API: functions, constants and types, but no class. Not exported to users.
export { plainAnswer } from "./contract/answer.js";
export * from "./contract/console.js";
export { messageOf, systemCode } from "./contract/errors.js";
export { argumentsOf } from "./contract/help.js";
export * from "./contract/limits.js";
export * from "./contract/remote.js";
export { isRecord, REPO_PATH_SCHEMA } from "./contract/schema.js";
export { MODES } from "./contract/settings.js";
export { VERSION } from "./contract/version.js";
export * from "./contract/wording.js";
export { digest } from "./host/digest.js";
export { withLock } from "./host/lock.js";
export { ancestors, contains, entriesOf, isDirectory, isFile, repositoryTop } from "./host/paths.js";
export { appSettingsFolder, isSystemFolder, settingsFolderOf } from "./host/platform/app-folders.js";
export * from "./host/platform/private-socket.js";
export { findProgram } from "./host/process/find-program.js";
export { shellQuote } from "./host/process/quote.js";
export { replaceFile } from "./host/replace-file.js";
export { currentDirectory, isNarrowEnough } from "./host/roots.js";
export { ensurePrivateFolder, readState, writeState } from "./host/state-folder.js";
export { settlesWithin } from "./host/waiting.js";
export { isInsideTool, refuseSelfApproval } from "./policy/approvals.js";
export type { Finding } from "./runtime/doctor.js";
export * from "./runtime/event-streams.js";
export { fromJson } from "./runtime/pipeline/forgive.js";
export { cut, done, failure, withWarning } from "./runtime/pipeline/results.js";
export * from "./runtime/requests.js";
export { type Caller, calledBy, callerOf } from "./runtime/session.js";
export * from "./runtime/session-pool.js";
export { createBuildIndexTool } from "./tools/search/build-index.js";

/** For `devtools doctor`. Loaded on use, as it brings engines with it. */
export const loadDoctor = () => import("./runtime/doctor.js");

/** For `devtools install`. */
export const loadInstaller = () => import("./engines/code/languages/lsp/install.js");
export { imagesOf } from "./frameworks/images.js";

/** For the console's routes. */
export const loadConsole = () => import("./runtime/console/workspace-console.js");
