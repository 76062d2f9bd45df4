import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createRegistry } from "devtools-kit";
import { expect, onTestFinished } from "vitest";
import { ON_WINDOWS } from "./systems";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = path.join(PROJECT, "bin/devtools.js");

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** A new folder that holds `files` (name → string or bytes). It goes when the test file ends. */
export const scratch = (files = {}) => writeFiles(mkdtempSync(path.join(process.env.TEST_FOLDER, "w-")), files);

/** A copy of rxjs 7.8.1, as npm ships it. */
export function rxjsCopy({ withDist = false } = {}) {
  const source = realpathSync(path.join(PROJECT, "node_modules/rxjs"));
  const folder = scratch();
  cpSync(source, folder, { recursive: true, filter: (file) => withDist || file !== path.join(source, "dist") });
  return folder;
}

/** A registry on `files`, or on an existing folder, for the length of the test. The check is off unless asked for. */
export function workspace(files = {}, options = {}) {
  const root = typeof files === "string" ? files : scratch(files);
  const registry = createRegistry({ roots: [root], check: "off", ...options });
  onTestFinished(() => registry.close());
  const at = (name) => path.join(root, name);
  return {
    root,
    registry,
    at,
    call: (name, args, how) => registry.call(name, args, how),
    /** Calls, and expects a success. */
    async ok(name, args, how) {
      const result = await registry.call(name, args, how);
      expect(result.success, result.text).toBe(true);
      return result;
    },
    /** Calls, and expects a failure with that code and a hint. */
    async fails(code, name, args, how) {
      const result = await registry.call(name, args, how);
      expect(result.error?.code, result.text).toBe(code);
      expect(result.error.hint).toBeTruthy();
      return result;
    },
    read: (name) => readFileSync(at(name), "utf8"),
    bytes: (name) => readFileSync(at(name)),
    exists: (name) => existsSync(at(name)),
    write: (more) => writeFiles(root, more),
  };
}

/** Runs git in a folder, with an identity, and gives its output. */
export function git(cwd, ...args) {
  return execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** For `it.skipIf(missing("rad"))`. CI fails on a test that is skipped everywhere. */
export const missing = (program) =>
  !process.env.PATH.split(path.delimiter).some((folder) =>
    (ON_WINDOWS ? [".exe", ".cmd"] : [""]).some((extension) => existsSync(path.resolve(folder, program + extension))),
  );

/** Maven and Gradle run offline in tests, with what .ci/setup/jvm.sh has fetched. */
export const noJvmLibraries = !process.env.TEST_JVM_LIBRARIES;
