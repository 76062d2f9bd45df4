import { createReadStream } from "node:fs";
import path from "node:path";
import { SaxesParser } from "saxes";
import { messageOf } from "../../../contract/errors.js";
import type { Failure } from "./failure.js";
import type { Tally } from "./tally.js";

/** Counts the tests of a JUnit XML report. `sources` are the project's files, for stack traces, which give no folders. */
export async function readJUnitReport(report: string, sources: string[], tally: Tally): Promise<void> {
  const parser = new SaxesParser();
  let test = { classname: "", name: "" };
  let outcome: "passed" | "skipped" | "failed" = "passed";
  let trace = "";
  let inTrace = false;
  const collect = (text: string) => {
    if (inTrace) trace += text;
  };
  parser.on("text", collect);
  parser.on("cdata", collect);
  parser.on("opentag", ({ name, attributes }) => {
    if (name === "testcase") [test, outcome, trace] = [{ classname: "", name: "", ...attributes }, "passed", ""];
    if (name === "skipped") outcome = "skipped";
    inTrace = name === "failure" || name === "error";
    if (inTrace) outcome = "failed";
  });
  parser.on("closetag", ({ name }) => {
    inTrace = false;
    if (name !== "testcase") return;
    if (outcome === "failed") tally.fail(describe(test.classname, test.name, trace, sources));
    else tally[outcome]++;
  });
  try {
    for await (const chunk of createReadStream(report, "utf8")) parser.write(chunk);
    parser.close();
  } catch (error) {
    tally.error({ name: path.basename(report), message: `The report could not be read: ${messageOf(error)}` });
  }
}

function describe(className: string, method: string, trace: string, sources: string[]): Failure {
  // The last cause is where it began.
  const stack = trace
    .split(/^(?=Caused by: )/m)
    .reverse()
    .join("\n");
  const frames = [...stack.matchAll(/^\s+at (?:\S*\/)?([\w.$]+)\.[^.(]+\(([^:()]+):(\d+)\)/gm)]
    .filter(([, owner = ""]) => !/^(java|jdk|org\.junit)\./.test(owner))
    .slice(0, 20)
    .flatMap(([, owner = "", name = "", line]) => {
      const ending = path.join(path.sep, ...owner.split(".").slice(0, -1), name);
      const file = sources.find((source) => source.endsWith(ending));
      return file ? [{ file, line: Number(line) }] : [];
    });
  const message = trace.replace(/^\s+(at .*\)|\.\.\. \d+ more)$/gm, "");
  const name = [className.split(".").at(-1), method].filter(Boolean).join(".");
  return { name, id: `${className}#${method}`, message, frames };
}
