export { FileRun } from "./file-run.js";
export { RunTests } from "./run-tests.js";
export { ShellExec } from "./shell-exec.js";
export { ShellJob } from "./shell-job.js";
