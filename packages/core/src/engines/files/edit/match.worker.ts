import { serveWorker } from "../../../host/worker.js";
import { jobs } from "./jobs.js";

serveWorker(jobs);
