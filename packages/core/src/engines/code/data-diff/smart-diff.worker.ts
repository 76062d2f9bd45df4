import { serveWorker } from "../../../host/worker.js";
import { diffTexts } from "./diff-texts.js";

serveWorker({ diffTexts });
