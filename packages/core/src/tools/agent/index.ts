export { SystemInfo } from "./system-info.js";
export { Todo } from "./todo.js";
