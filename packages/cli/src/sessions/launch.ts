/** Set for the process that is to be a session server. It holds a `Launch` as JSON. */
export const LAUNCH_VARIABLE = "DEVTOOLS_SESSION_SERVER";

export interface Launch {
  /** The record that the server writes once it listens. */
  file: string;
  workspace: string;
  home: string;
  config?: string;
  installation: string;
  idleTimeout: number;
}
