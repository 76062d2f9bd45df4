import { serveWorker } from "../../host/worker.js";
import { hunksOf } from "./hunks.js";

const methods = { hunks: ([old, now]: [string, string]) => hunksOf(old, now) };

export type HunksMethods = typeof methods;

serveWorker(methods);
