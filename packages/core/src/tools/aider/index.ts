export { AiEdit } from "./ai-edit.js";
export { AiderStatus } from "./aider-status.js";
