// Runs before each test file: no test sees the user's settings, state or git configuration.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";
import { ON_WINDOWS } from "./systems";

const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), "devtools-test-")));

for (const name of Object.keys(process.env)) if (/^(DEVTOOLS_|GIT_)/.test(name)) delete process.env[name];
Object.assign(process.env, {
  TEST_FOLDER: folder,
  DEVTOOLS_HOME: path.join(folder, "state"),
  DEVTOOLS_EMBEDDING_MODEL: "off",
  // A test that wants them says so, and the rest do not depend on what is installed.
  DEVTOOLS_LANGUAGE_SERVERS: "off",
  XDG_CONFIG_HOME: path.join(folder, "config"),
  GIT_CONFIG_GLOBAL: path.join(folder, "gitconfig"),
  GIT_CONFIG_NOSYSTEM: "1",
});

fc.configureGlobal({ seed: 20261225 });

afterAll(() => {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: ON_WINDOWS ? 0 : 3 });
  } catch (error) {
    // Windows keeps an open file, and libsql closes a database only when its statements have been collected.
    if (!ON_WINDOWS) throw error;
  }
});
