// `npm start`: the CLI in the caller's folder, serving when it is given no arguments.
import { fileURLToPath } from "node:url";

const bin = new URL("../bin/devtools.js", import.meta.url);
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
process.argv[1] = fileURLToPath(bin);
if (process.argv.length === 2) process.argv.push("serve");
await import(bin);
