export { FileWrite } from "./file-write.js";
