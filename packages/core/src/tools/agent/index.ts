export { SubAgent } from "./sub-agent.js";
export { SystemInfo } from "./system-info.js";
export { Todo } from "./todo.js";
