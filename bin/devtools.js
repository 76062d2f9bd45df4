#!/usr/bin/env node
// CommonJS, as is all that it loads: starting Node's ES module loader would add to every call.
require("./load-command.js")().main(process.argv.slice(2));
