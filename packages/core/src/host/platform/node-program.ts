import { ToolError } from "../../contract/errors.js";
import { findProgram } from "../process/find-program.js";
import { RUNTIME } from "./system.js";

/** The Node for what needs Node's own flags or native modules: the one that runs us, else the one on the PATH. */
export function nodeProgram(): string {
  const program = RUNTIME === "Node" ? process.execPath : findProgram("node");
  if (program) return program;
  const message = `Under ${RUNTIME} this needs Node, which is not on the PATH. Nothing was run.`;
  throw new ToolError("unavailable", message, "Ask the user to install Node 20 or later.");
}
