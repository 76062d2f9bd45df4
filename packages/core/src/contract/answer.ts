import type { Answer } from "./effects.js";
import { shorten } from "./wording.js";

const MAX_REASON_LENGTH = 2000;

export type AnswerWord = "no" | "once" | "always";

/** An answer in the one form that is stored and announced. */
export interface PlainAnswer {
  answer: AnswerWord;
  /** Why not, for the model to read. */
  reason?: string;
}

/** Whatever is not plainly a yes is a no. */
export function plainAnswer(answer: Answer): PlainAnswer {
  if (answer === true || answer === "once") return { answer: "once" };
  if (answer === "always") return { answer };
  if (typeof answer !== "object" || answer === null) return { answer: "no" };
  if (answer.allow === true) return { answer: answer.always === true ? "always" : "once" };
  const reason = typeof answer.reason === "string" ? shorten(answer.reason.trim(), MAX_REASON_LENGTH) : "";
  return { answer: "no", ...(reason && { reason }) };
}
