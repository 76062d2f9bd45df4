export { FileEdit } from "./file-edit.js";
export { FileRead } from "./file-read.js";
export { FileWrite } from "./file-write.js";
