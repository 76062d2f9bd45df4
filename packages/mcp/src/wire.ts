// What the REST door shares with MCP over HTTP. It is not exported to users.
export { EventStream, whenSent } from "./wire/events.js";
export { readJson } from "./wire/json.js";
export { SESSION_HEADER, type SessionLimits, SessionPool, sessionNameOf } from "./wire/session-pool.js";
