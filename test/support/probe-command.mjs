import { main } from "../../dist/cli.js";
import { PROBES } from "./probe-tools.mjs";

await main(process.argv.slice(2), { tools: PROBES });
