import { serveWorker } from "../../host/worker.js";
import { checkSyntax } from "../check/check-syntax.js";

const methods = { check: checkSyntax };

export type SyntaxMethods = typeof methods;

serveWorker(methods);
