export { FileRun } from "./file-run.js";
export { ShellExec } from "./shell-exec.js";
export { ShellJob } from "./shell-job.js";
