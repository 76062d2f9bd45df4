// `npm start`: the CLI in the caller's folder, serving when it is given no arguments.
const { main } = await import("../dist/cli.js");

if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await main(process.argv.length > 2 ? process.argv.slice(2) : ["serve"]);
