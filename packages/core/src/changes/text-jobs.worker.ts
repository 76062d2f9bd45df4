import { serveWorker } from "../host/worker.js";
import { textJobs } from "./text-jobs.js";

serveWorker(textJobs);
