import { serveWorker } from "../../host/worker.js";

const handlers = { matches: ({ pattern, text }: { pattern: RegExp; text: string }) => pattern.test(text) };
export type WaitForHandlers = typeof handlers;

serveWorker(handlers);
