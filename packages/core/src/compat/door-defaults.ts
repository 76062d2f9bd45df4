import type { Door } from "../contract/events.js";
import type { RegistryOptions } from "../contract/registry.js";

/** Adapters written for release 0.1.0 name only their `door`, and rely on what that implied. Ours state their traits. */
export const DOOR_DEFAULTS: Record<Door, RegistryOptions> = {
  library: {},
  cli: { fromFlags: true, endsProcess: true, hasCli: true },
  mcp: { fromFlags: true, clientTimesOut: true, hasCli: true },
  rest: { fromFlags: true, hasCli: true },
};
