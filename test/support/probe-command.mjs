// Loaded as bin/devtools.js loads it, so that the tests meet the bundle that users run.
import loadCommand from "../../bin/load-command.js";
import { PROBES } from "./probe-tools.mjs";

await loadCommand().main(process.argv.slice(2), { tools: PROBES });
