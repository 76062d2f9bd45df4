const { readFileSync, renameSync, writeFileSync } = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

const BUNDLE = path.join(__dirname, "../dist/command.cjs");

/** Loads the bundled CLI from V8's compiled code, which halves its start. Node does this itself only from 22.1 on. */
module.exports = function loadCommand() {
  const bundle = { exports: {} };
  compile().runInThisContext()(bundle, require, pathToFileURL(BUNDLE).href);
  return bundle.exports;
};

/** Apart from the run, so that the cache's bytes are garbage while they are young, and are freed at once. */
function compile() {
  const source = readFileSync(BUNDLE, "latin1");
  // The bundle ends with its digest. V8 itself would accept the cache of any source of the same length.
  const cacheFile = path.join(
    __dirname,
    `../dist/command-${source.slice(-8)}-${process.version}-${process.arch}.cache`,
  );
  const cachedData = attempt(() => readFileSync(cacheFile));
  const script = new Script(source, { filename: BUNDLE, cachedData });
  // At exit, so that the cache also holds the functions that this run compiled on first use.
  if (!cachedData) process.once("exit", () => attempt(() => save(cacheFile, script.createCachedData())));
  return script;
}

function save(file, cachedData) {
  const temporary = `${file}.${process.pid}`;
  writeFileSync(temporary, cachedData);
  renameSync(temporary, file);
}

/** The cache is optional: it is missing under a new Node, and cannot be written in a read-only installation. */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
