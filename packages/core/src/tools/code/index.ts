export { AstEdit } from "./ast-edit.js";
export { CodeSymbols } from "./code-symbols.js";
