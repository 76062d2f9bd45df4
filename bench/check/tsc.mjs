import { spawnSync } from "node:child_process";
import path from "node:path";
import { installed } from "../lib/material.mjs";

export const TYPESCRIPT = "typescript@5.9.3";

/** The compiler suggests a spelling for only the first ten unknown names that it meets, and gives those another code. */
export const plain = (error) =>
  error.code === "TS2552" ? { ...error, code: "TS2304", message: error.message.replace(/ Did you mean.*/, "") } : error;

/** The errors of a full, cold run of TypeScript 5 in a folder. */
export function tsc(cwd, ...flags) {
  const program = path.join(installed(TYPESCRIPT), "bin/tsc");
  return errorsOf(cwd, program, "--noEmit", "--incremental", "false", ...flags);
}

/** The errors that tsc, or a program that prints as it does, finds. */
export function errorsOf(cwd, program, ...flags) {
  const args = [program, ...flags, "--pretty", "false"];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  const errors = [...stdout.matchAll(/^(.+?)\((\d+),\d+\): error (TS\d+): (.*)$/gm)].map(
    ([, path, line, code, message]) => plain({ path, line: Number(line), code, message }),
  );
  if (status !== 0 && errors.length === 0) throw new Error(`tsc failed: ${stdout}${stderr}`);
  return errors;
}

/** The errors of `after` less those of `before`, wherever in their file they are. */
export function newErrors(before, after) {
  const keyOf = ({ path, code, message }) => `${path} ${code} ${message}`;
  const old = before.map(keyOf);
  return after.filter((error) => !old.includes(keyOf(error)) || !old.splice(old.indexOf(keyOf(error)), 1));
}
