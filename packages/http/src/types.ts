// Public types. They must not refer to hono, which is bundled and so is not installed for users.
import type { SessionLimits } from "@devtools-kit/core";
import type { Log } from "./log.js";

export interface AppOptions extends SessionLimits {
  /** `false` lets in requests that have no token. */
  auth?: boolean;
  /** By default `DEVTOOLS_TOKEN`, else the one kept in the state folder. */
  token?: string;
  /** Web origins whose pages may call, such as `http://localhost:3000`. */
  allowOrigin?: string[];
  /** Names that the server is reached by, besides those of loopback. */
  allowHost?: string[];
  /** Is given an entry for each request. Without it nothing is logged. */
  log?: Log;
}

export interface Handler {
  fetch(request: Request): Promise<Response>;
  /** What clients must send. There is none if `auth` is false. */
  readonly token?: string;
  /** Where the token came from: a file's path, or the name of a variable. */
  readonly tokenSource?: string;
  /** Cancels the calls under way, lets their writes finish, and ends every session. The registry stays open. */
  close(): Promise<void>;
}
