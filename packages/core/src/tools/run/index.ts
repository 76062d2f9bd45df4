export { ShellExec } from "./shell-exec.js";
