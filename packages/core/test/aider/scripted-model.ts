import { onTestFinished } from "vitest";
import { scratch } from "../../../../test/support/workspace.js";
import { startModel } from "./model-server.mjs";

export const FENCE = "```";

/** A reply in Aider's diff format. */
export const block = (file, before, after) =>
  `${file}\n${FENCE}\n<<<<<<< SEARCH\n${before}=======\n${after}>>>>>>> REPLACE\n${FENCE}\n`;

/** A model that gives `replies`, and a home folder for Aider, for the length of the test. */
export async function scriptedModel(...replies) {
  const model = await startModel(scratch(), replies);
  onTestFinished(model.close);
  return model;
}
