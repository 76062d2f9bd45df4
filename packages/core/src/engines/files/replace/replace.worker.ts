import { serveWorker } from "../../../host/worker.js";
import { findReplacements, type Replacement } from "./find.js";

const methods = {
  ready: (_: null) => true,
  find: ({ text, replacement }: { text: string; replacement: Replacement }) => findReplacements(text, replacement),
};

export type ReplaceMethods = typeof methods;

serveWorker(methods);
