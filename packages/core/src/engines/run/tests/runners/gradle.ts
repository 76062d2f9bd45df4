import path from "node:path";
import { ancestors, contains, isFile } from "../../../../host/paths.js";
import { shellQuote } from "../../../../host/process/quote.js";
import { GRADLE_REPORTER } from "../reporters/gradle.js";
import type { Ecosystem, Runner } from "../runner.js";
import { asArgument } from "./arguments.js";
import { compilerErrors, JVM_SOURCES, JVM_TESTS, launcher, patternsFor } from "./jvm.js";

const has = (folder: string, name: string) =>
  ["gradle", "gradle.kts"].some((end) => isFile(path.join(folder, `${name}.${end}`)));

const gradleTest: Runner = {
  name: "gradle",
  plan(request) {
    const { folder, top, args, env } = request;
    const cwd = [...ancestors(folder)].find((above) => contains(top, above) && has(above, "settings")) ?? folder;
    const filters = patternsFor(request).map((pattern) => `--tests=${pattern.filter(Boolean).join(".")}`);
    const project = cwd === folder ? [] : ["-p", asArgument(cwd, folder)];
    const words = [...launcher(cwd, "gradlew", "gradle", env), "test", ...filters, ...project, ...args];
    // A daemon would be ended with the call, and a cached configuration would hold an earlier call's reporter.
    const ours = [
      "--continue",
      "--console=plain",
      "-Dorg.gradle.daemon=false",
      "-Dorg.gradle.configuration-cache=false",
    ];
    return {
      cwd,
      files: { "report.gradle": GRADLE_REPORTER },
      command: (scratch) =>
        shellQuote([...words, ...(scratch ? [...ours, "-I", path.join(scratch, "report.gradle")] : [])]),
      reader(tally) {
        const readErrors = compilerErrors(tally);
        return {
          line(text) {
            if (/finished with non-zero exit value|^Test process encountered an unexpected problem/.test(text))
              tally.cutShort = true;
            return readErrors(text);
          },
          end() {},
        };
      },
    };
  },
};

export const gradle: Ecosystem = {
  lookedFor: "build.gradle",
  sources: JVM_SOURCES,
  tests: JVM_TESTS,
  detect: (folder) => (has(folder, "build") || has(folder, "settings") ? gradleTest : undefined),
};
