import { applyHunks } from "../patch/apply-hunks.js";
import { withBareReturns } from "./bare-returns.js";
import { editMany } from "./edit-many.js";
import { editText } from "./edit-text.js";

/** The engine's entry points: plain data in, splices out. */
export const jobs = {
  editText: withBareReturns(editText),
  editMany: withBareReturns(editMany),
  applyHunks: withBareReturns(applyHunks),
};
export type Jobs = typeof jobs;
