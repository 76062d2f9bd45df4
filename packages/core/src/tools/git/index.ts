export { GitCheckout } from "./git-checkout.js";
export { GitCreateBranch } from "./git-create-branch.js";
export { GitLog } from "./git-log.js";
export { GitReset } from "./git-reset.js";
export { GitShow } from "./git-show.js";
export { GitStageAndCommit } from "./git-stage-and-commit.js";
export { GitStatus } from "./git-status.js";
export { ViewDiff } from "./view-diff.js";
