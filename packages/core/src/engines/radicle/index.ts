// What the Radicle tools load on first use.
export { Rad } from "./rad.js";
export { listIssues, readIssue } from "./read-issues.js";
export { addComment, addLabels, createIssue, setStatus } from "./write-issues.js";
