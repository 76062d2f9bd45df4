import { homedir } from "node:os";
import path from "node:path";

/** Downloads, indexes and results are kept outside the checkout. */
export const CACHE = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "devtools-kit-bench");
