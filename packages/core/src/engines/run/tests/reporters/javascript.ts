// The reporters that vitest, jest and `node --test` load. They run in the project's Node, as ES modules.
import { REPORT_VARIABLE } from "../report-file.js";

const COMMON = String.raw`
import fs from "node:fs";
import path from "node:path";
const descriptor = fs.openSync(process.env.${REPORT_VARIABLE}, "a");
const clip = (_, value) =>
  typeof value === "string" && value.length > 20000 ? value.slice(0, 15000) + "\n…\n" + value.slice(-5000) : value;
const send = (event) => fs.writeSync(descriptor, JSON.stringify(event, clip) + "\n");
const short = (file) => path.relative(process.cwd(), file);
const withoutStack = (text) => text.replace(/^\s+at .*(:\d+\)?|<anonymous>\)|\(index \d+\))( \{)?$/gm, "");
`;

export const VITEST_REPORTER = String.raw`${COMMON}
const nameOf = (task) => (task.suite && !task.suite.filepath ? nameOf(task.suite) + " > " : "") + task.name;
function wording({ name, message, expected, actual, diff, cause }) {
  const isShort = (value) => typeof value === "string" && value.length < 200 && !value.includes("\n");
  const values = diff && isShort(expected) && isShort(actual) ? "expected: " + expected + "\ngot: " + actual : diff;
  const because = cause?.message && "Caused by: " + cause.message;
  return [(name ? name + ": " : "") + message, values, because].filter(Boolean).join("\n");
}
const describe = (errors = []) => ({
  message: errors.map(wording).join("\n"),
  frames: errors[0]?.stacks?.map(({ file, line }) => ({ file, line })),
  stack: errors[0]?.stack,
});

export default class {
  seen = new WeakSet();
  onTestModuleQueued({ moduleId }) { send({ event: "start", name: short(moduleId) }); }
  onTestModuleEnd({ moduleId }) { send({ event: "stop", name: short(moduleId) }); }
  onTestCaseReady({ task }) { if (!this.seen.has(task)) send({ event: "start", name: nameOf(task) }); }
  onTestCaseResult({ task }) { this.report(task); }
  onTestRunEnd(modules, errors) { this.onFinished(modules.map(({ task }) => task), errors); }

  // Before version 3, this is the only one of these that vitest calls.
  onFinished(files = [], errors = []) {
    if (this.ended) return;
    this.ended = true;
    for (const file of files) {
      send({ event: "file", file: file.filepath });
      this.report(file);
    }
    for (const error of errors) send({ event: "error", name: "unhandled errors", ...describe([error]) });
    send({ event: "end" });
  }

  report(task) {
    if (this.seen.has(task)) return;
    this.seen.add(task);
    const { state, errors } = task.result ?? {};
    const file = task.filepath ?? task.file?.filepath;
    const name = task.filepath ? short(file) : nameOf(task);
    if (task.tasks) {
      if (errors?.length) send({ event: "error", name, file, ...describe(errors) });
      for (const child of task.tasks) this.report(child);
    } else if (state === "fail") send({ event: "failed", name, id: name, file, ...describe(errors) });
    else if (state === "pass") send({ event: "passed", name });
    else if ([state, task.mode].some((each) => each === "skip" || each === "todo")) send({ event: "skipped", name });
    else send({ event: "cut" });
  }
}
`;

export const JEST_REPORTER = String.raw`${COMMON}
const nameOf = ({ ancestorTitles, title }) => [...ancestorTitles, title].join(" > ");

export default class {
  // How many results of each name a file has sent already. Some come only with the file's own.
  sent = new Map();
  onTestFileStart(test) { send({ event: "start", name: short(test.path) }); }
  onTestCaseStart(_, test) { if (!test.mode) send({ event: "start", name: nameOf(test) }); }

  // A failure waits for its file's result, as it may be retried.
  onTestCaseResult(test, result) {
    const name = nameOf(result);
    if (result.status !== "passed") return send({ event: "stop", name });
    this.sent.set(test.path, (this.sent.get(test.path) ?? 0) + 1);
    send({ event: "passed", name });
  }

  onTestFileResult({ path: file }, { testResults, testExecError, failureMessage }) {
    let early = this.sent.get(file) ?? 0;
    this.sent.delete(file);
    for (const result of testResults) {
      const name = nameOf(result);
      const stack = result.failureMessages.join("\n");
      if (result.status === "failed") send({ event: "failed", name, id: name, file, message: withoutStack(stack), stack });
      else if (result.status !== "passed") send({ event: "skipped", name });
      else if (early-- <= 0) send({ event: "passed", name });
    }
    if (testExecError) {
      const stack = failureMessage || testExecError.stack || testExecError.message;
      // A syntax error comes after a page of general advice.
      const message = withoutStack(stack).replace(/^\s*● Test suite failed to run|^[^]*\n\s*Details:\n/g, "");
      const [, source, line] = /SyntaxError: (.+?): .*\((\d+):\d+\)/.exec(message) ?? [];
      const frames = source ? [{ file: source, line: Number(line) }] : [];
      send({ event: "error", name: short(file), file, message: message.replace(/^.*\d* \|.*$/gm, ""), frames, stack });
    }
    send({ event: "stop", name: short(file), file });
  }

  onRunComplete() { send({ event: "end" }); }
}
`;

export const NODE_REPORTER = String.raw`${COMMON}
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
function wording(error) {
  if (typeof error?.message !== "string") return typeof error === "string" ? error : inspect(error);
  const hidesValues = "expected" in error && (!error.generatedMessage || !error.message.includes("+ actual"));
  const values = hidesValues ? "\nexpected: " + inspect(error.expected) + "\ngot: " + inspect(error.actual) : "";
  return (error.name ?? "Error") + ": " + error.message.trim() + values;
}
// Node counts a file with no test in it as a passed test. That is so only for a plain script of assertions.
function isPlainScript(file) {
  const text = fs.readFileSync(file, "utf8");
  return /\bassert\b|\bthrow\b/.test(text) && !text.includes("node:test");
}

export default async function* (events) {
  const names = [];
  const printed = new Map();
  const open = new Map();
  let lastFile;
  for await (const { type, data } of events) {
    const { nesting, line, details } = data ?? {};
    const file = data?.file && (data.file.startsWith("file:") ? fileURLToPath(data.file) : path.resolve(data.file));
    const isFile = file && data.name && nesting === 0 && path.resolve(data.name) === file;
    const key = [file, line, data?.column, data?.name].join();
    if (type === "test:stderr" || (type === "test:diagnostic" && /^(Error|Warning): /.test(data.message))) {
      printed.set(file, ((printed.get(file) ?? "") + data.message).slice(-4000));
    }
    if (type === "test:start") names.splice(nesting, Infinity, data.name);
    if (type === "test:dequeue") {
      if (!isFile) open.set(key, data);
      send({ event: "start", name: isFile ? short(file) : data.name });
    }
    if (type === "test:complete") send({ event: "stop", name: isFile ? short(file) : data.name });
    if (type !== "test:pass" && type !== "test:fail") continue;

    open.delete(key);
    if (file !== lastFile) send({ event: "file", file: (lastFile = file) });
    const name = [...names.slice(0, nesting), data.name].join(" > ");
    const isSuite = details?.type === "suite";
    const { error } = details ?? {};
    if (data.skip || data.todo) isSuite || send({ event: "skipped", name });
    else if (type === "test:pass") isSuite || (isFile && !isPlainScript(file)) || send({ event: "passed", name });
    else if (isFile) {
      const stack = printed.get(file) ?? printed.get(undefined) ?? "";
      const ending = error.signal ? "Killed by " + error.signal : error.exitCode ? "Exit code " + error.exitCode : error.message;
      const message = withoutStack(stack).replace(/^(Node\.js v.*|(file|node):.*:\d+)$/gm, "").trim() || ending;
      if (error.failureType !== "subtestsFailed") send({ event: "error", name: short(file), file, message, stack });
    } else {
      const derived = error.failureType === "subtestsFailed";
      const cause = error.cause ?? error;
      const stack = (cause.stack ?? "") + "\n    at " + file + ":" + line + ":1";
      if (!(isSuite && derived)) send({ event: isSuite ? "error" : "failed", name, id: name, file, derived, message: wording(cause), stack });
    }
  }
  for (const { name, file, line } of open.values()) {
    send({ event: "error", name, frames: [{ file, line }], message: "The process ended before this test did." });
  }
  send({ event: "end" });
}
`;
