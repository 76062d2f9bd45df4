export { RadicleAddComment } from "./radicle-add-comment.js";
export { RadicleAddLabels } from "./radicle-add-labels.js";
export { RadicleCreateIssue } from "./radicle-create-issue.js";
export { RadicleListIssues } from "./radicle-list-issues.js";
export { RadicleReadComments } from "./radicle-read-comments.js";
export { RadicleSetStatus } from "./radicle-set-status.js";
