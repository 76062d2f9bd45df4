import type { Approver } from "../contract/effects.js";
import type { Progress } from "../contract/result.js";

/** What the adapters for agent frameworks have in common. */
export interface AdapterOptions {
  /** Answers questions in place of the session's own approver. */
  approve?: Approver;
  /** Whether the provider takes images in tool results. If not, the model is told that there was one. */
  images?: boolean;
  onProgress?: (progress: Progress, call: { toolName: string; toolCallId: string }) => void;
}

export const progressOf = ({ onProgress }: Pick<AdapterOptions, "onProgress">, toolName: string, toolCallId = "") =>
  onProgress && ((progress: Progress) => onProgress(progress, { toolName, toolCallId }));
