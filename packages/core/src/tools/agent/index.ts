export { SystemInfo } from "./system-info.js";
