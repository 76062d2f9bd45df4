export { AstEdit } from "./ast-edit.js";
export { CodeSymbols } from "./code-symbols.js";
export { CodeVerify } from "./code-verify.js";
export { SmartDiff } from "./smart-diff.js";
