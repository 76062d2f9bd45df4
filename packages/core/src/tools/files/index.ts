export { FileEdit } from "./file-edit.js";
export { FileWrite } from "./file-write.js";
