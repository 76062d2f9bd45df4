import { serveWorker } from "../../../host/worker.js";
import { createReplacer } from "./find.js";

serveWorker(createReplacer());
