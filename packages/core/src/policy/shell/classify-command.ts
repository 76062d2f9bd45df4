import { shorten } from "../../contract/wording.js";
import type { Act } from "../act.js";
import type { Scene } from "../classify.js";

/** The acts in a piece of shell text. */
export function classifyCommand(command: string, _scene: Scene): Act[] {
  return [{ kind: "run", situation: "run", commands: [command], what: `run \`${shorten(command, 120)}\`` }];
}
