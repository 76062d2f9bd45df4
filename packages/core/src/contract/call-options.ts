import { ToolError } from "./errors.js";
import type { CallOptions } from "./session.js";

/** `call` never rejects, so a signal that is none has to become its result. */
export function badSignalError({ signal }: CallOptions): ToolError | undefined {
  if (!signal || typeof signal.addEventListener === "function") return undefined;
  const hint = "Pass an AbortController's signal, not the controller.";
  return new ToolError("invalid_arguments", "The option signal is not an AbortSignal. Nothing was run.", hint);
}
