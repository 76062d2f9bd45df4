import { main } from "devtools-kit/cli";
import { redact } from "./redact.mjs";

await main(process.argv.slice(2), { configure: (registry) => registry.use(redact) });
