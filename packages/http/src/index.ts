export { createHandler, type Handler, type HandlerOptions } from "./handler.js";
export { type Log, type LogEntry, logToStandardError } from "./log.js";
export { type HttpServer, type ServeOptions, serve } from "./serve.js";
