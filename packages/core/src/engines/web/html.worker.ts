import { serveWorker } from "../../host/worker.js";
import { convertPage, plainTexts } from "./html/convert.js";
import { readDuckDuckGoPage } from "./search/duckduckgo-page.js";

const methods = { convertPage, plainTexts, readDuckDuckGoPage };
export type HtmlMethods = typeof methods;

serveWorker(methods);
