import { appendFileSync } from "node:fs";
import { main } from "devtools-kit/cli";

const log = ({ type, stream, text }) => type === "output" && appendFileSync("output.log", `${stream}: ${text}`);

await main(process.argv.slice(2), { configure: (registry) => registry.on("event", log) });
