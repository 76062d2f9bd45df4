// What the git tools load on first use.
export { createBranch, switchBranch } from "./branches.js";
export { stageAndCommit } from "./commit.js";
export { readDiff } from "./diff.js";
export { Git } from "./git.js";
export { readCommit, readContent, readLog } from "./history.js";
export { changeRepository } from "./lock.js";
export { remoteWithHead } from "./make-commit.js";
export { describeStatus } from "./status.js";
export { unstage } from "./unstage.js";
