import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { PROJECT, workspace } from "../../../../../test/support/workspace.js";

export const MODULES = { vitest: path.join(PROJECT, "node_modules"), jest: process.env.TEST_JEST };
export const lacks = (folder) => !folder || !existsSync(folder);

/** A workspace with `links` (name → installed folder), and a short way to call run_tests. */
export function project(files, { links = {}, ...options } = {}) {
  const space = workspace(files, options);
  for (const [name, target] of Object.entries(links)) symlinkSync(target, space.at(name));
  return {
    ...space,
    passes: (args = {}) => space.ok("run_tests", args),
    failsWith: (code, args = {}) => space.fails(code, "run_tests", args),
    red: (args = {}) => space.fails("check_failed", "run_tests", args),
  };
}

export function expectCounts({ data, text }, counts) {
  const { passed, failed, skipped, errors } = data;
  expect({ passed, failed, skipped, errors }, text).toEqual({ passed: 0, failed: 0, skipped: 0, errors: 0, ...counts });
}

export const timesIn = (text, part) => text.split(part).length - 1;
