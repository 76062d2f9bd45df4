/** A call's own directory, environment and settings, as base64 of JSON. */
export const CALLER_HEADER = "Devtools-Caller";

export const SERVER_PATH = "/v1/server";

export interface PrivateAddress {
  socket: string;
  token: string;
}
